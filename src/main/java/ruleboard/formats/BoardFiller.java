package ruleboard.formats;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Element;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.formats.grid.TokenGrid;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.SourceText;
import ruleboard.text.Word;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;

/** Puts on a board what its grid and its lists say, and notes where each thing is written. */
final class BoardFiller {

  private final BoardBuilder builder;
  private final Places places;
  private final Findings findings;
  private final Set<Element> elements = new HashSet<>();

  BoardFiller(BoardBuilder builder, Places places, Findings findings) {
    this.builder = builder;
    this.places = places;
    this.findings = findings;
  }

  void draw(
      TokenGrid grid, Legend legend, boolean hasWalls, Function<String, Optional<String>> advice) {
    Map<String, String> hints = new HashMap<>();
    for (int row = 0; row < grid.height(); row++) {
      List<Word> tokens = grid.rows().get(row);
      for (int column = 0; column < Math.min(grid.width(), tokens.size()); column++) {
        Square square = new Square(column, row);
        Word token = tokens.get(column);
        Optional<Legend.Meaning> meaning = legend.meaning(token.text());
        meaning.ifPresent(known -> put(known, square));
        if (meaning.isEmpty() && !findings.isFull()) {
          String hint =
              hints.computeIfAbsent(
                  token.text(), text -> advice.apply(text).orElseGet(() -> hint(text, legend)));
          findings.error(
              token.offset(),
              square,
              "unknown token " + Findings.quoted(token.text()) + " at " + square + hint);
        }
      }
    }
    grid.walls().keySet().forEach(wall -> builder.wall(wall.at(), wall.side()));
    if (!hasWalls && !grid.walls().isEmpty()) {
      findings.error(grid.walls().values().iterator().next(), "this game has no walls");
    }
    SourceText source = findings.source();
    Function<Square, Location> otherwise = places.squares;
    places.squares =
        square ->
            grid.token(square)
                .map(token -> source.locate(token.offset()))
                .orElseGet(() -> otherwise.apply(square));
  }

  void addElements(YamlFields fields, ItemReader items) {
    for (YamlNode item : fields.items("elements")) {
      Optional<Element> element = items.element(item);
      if (element.isPresent() && !elements.add(element.get())) {
        Square at = element.get().at();
        item.error(at, "there is already such a %s on %s".formatted(element.get().type(), at));
      }
      element.ifPresent(builder::element);
    }
  }

  private void put(Legend.Meaning meaning, Square square) {
    builder.floor(square, meaning.floor());
    String player = meaning.player();
    if (player != null) {
      builder.mark(square, player);
    }
    Legend.Piece piece = meaning.piece();
    if (piece != null) {
      elements.add(piece.at(square));
      builder.element(piece.at(square));
    }
  }

  // Any one character is one slip from any other, so a near word would be a blind guess.
  private static String hint(String token, Legend legend) {
    if (token.equals("0") && legend.knows("O")) {
      return "; did you mean the letter \"O\"?";
    }
    if (token.equals("|") || token.startsWith("+")) {
      return "; a grid with walls starts with a line such as \"+---+   +\"";
    }
    List<String> longer = legend.tokens().stream().filter(known -> known.length() > 1).toList();
    Optional<String> near = token.length() > 1 ? NearWord.to(token, longer) : Optional.empty();
    if (near.isPresent()) {
      return "; did you mean \"" + near.get() + "\"?";
    }
    return token.length() > 1 && token.chars().allMatch(c -> legend.knows(Character.toString(c)))
        ? "; put a space between squares"
        : "; the tokens are " + String.join(" ", legend.tokens().stream().limit(40).toList());
  }
}
