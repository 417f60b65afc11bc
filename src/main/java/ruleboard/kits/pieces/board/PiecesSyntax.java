package ruleboard.kits.pieces.board;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.facts.pieces.Plan;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.OwnSquares;
import ruleboard.formats.Places;
import ruleboard.formats.YamlBoardReader;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Rulebook;
import ruleboard.text.SourceText;
import ruleboard.text.yaml.YamlFields;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;
import ruleboard.text.yaml.YamlValue;

/** What a board of pieces holds. Its game's packs give the usual value of each key. */
public final class PiecesSyntax implements BoardSyntax, OwnSquares {
  private static final List<String> NOT_FOR_PIECES = List.of("boards", "legend", "elements");

  @Override
  public List<String> ownKeys() {
    return Keys.OWN;
  }

  @Override
  public String whoseKeys() {
    return "is for games of pieces";
  }

  @Override
  public String whatGamesAre() {
    return "a game of pieces";
  }

  @Override
  public Optional<BoardBuilder> read(
      YamlNode root, YamlFields fields, Rulebook rulebook, Places places) {
    NOT_FOR_PIECES.forEach(
        key ->
            fields
                .entry(key)
                .ifPresent(
                    entry ->
                        entry
                            .key()
                            .error(
                                "a board of pieces has no \"%s\"; name its special places under \"zones\""
                                    .formatted(key))));
    Keys keys = new Keys(fields, rulebook.manifests());
    Optional<BoardBuilder> board = new PlanReader(root, keys, rulebook).read(places);
    keys.errorsOfPacks().forEach(root.findings()::add);
    return board;
  }

  @Override
  public Map<String, YamlValue> write(Board board) {
    Plan plan = (Plan) board.shape();
    Map<String, YamlValue> values = new HashMap<>();
    plan.written().forEach((key, yaml) -> values.put(key, YamlValue.inline(yaml)));
    if (!plan.openSeats()) {
      values.put(
          "players", YamlValue.row(board.players().stream().map(YamlValue::scalar).toList()));
    }
    if (plan.cells() == Plan.Cells.NONE) {
      return values;
    }
    values.put(
        "grid",
        YamlValue.literal(
            PieceGrid.write(
                board,
                square ->
                    board.floor(square) == Floor.BLOCKED
                        ? "#"
                        : board.marks().getOrDefault(square, "."))));
    return values;
  }

  /** The board that the game's packs describe, or else an empty one. */
  @Override
  public Starter starter(Rulebook rulebook, Optional<Size> size) {
    boolean hasOwn =
        rulebook.manifests().stream()
            .flatMap(manifest -> manifest.peek("board").stream())
            .anyMatch(
                board ->
                    board.peek("size").isPresent()
                        || board.peek("grid").isPresent()
                        || board
                            .peek("cells")
                            .flatMap(YamlNode::text)
                            .filter("none"::equalsIgnoreCase)
                            .isPresent());
    YamlNode root =
        YamlReader.read(
            new SourceText(
                "--size",
                size.map(given -> "size: " + given).orElse(hasOwn ? "name: usual" : "size: 8x8")));
    Optional<BoardBuilder> board =
        read(
            root,
            root.fields(YamlBoardReader.KEYS),
            rulebook,
            new Places(root.findings().source()));
    root.findings().throwIfErrors();
    String tokens =
        ((Plan) board.orElseThrow().build().shape())
            .kinds().stream()
                .map(kind -> ", " + String.join(" ", kind.tokens()) + " " + kind.name())
                .collect(joining());
    return new Starter(
        board.get(),
        board.get().build().squares().isEmpty()
            ? Map.of()
            : Map.of("grid", "\n# . is empty, # is no place" + tokens + ".\n"));
  }

  @Override
  public List<GridToken> tokens(Rulebook rulebook, List<String> players) {
    YamlNode none = YamlReader.read(new SourceText("", ""));
    Keys keys = new Keys(none.fields(List.of()), rulebook.manifests());
    List<String> names =
        players.isEmpty()
            ? keys.get("players")
                .map(list -> list.items().stream().flatMap(item -> item.text().stream()).toList())
                .orElse(PlanReader.USUAL_PLAYERS)
            : players;
    List<GridToken> tokens =
        new ArrayList<>(
            List.of(
                new GridToken(".", "An empty place.", null),
                new GridToken("#", "No place.", null)));
    for (YamlNode.Entry kind : keys.declared("pieces")) {
      List<YamlNode> own = kind.value().peek("tokens").map(YamlNode::items).orElse(List.of());
      for (int seat = 0; seat < Math.min(own.size(), names.size()); seat++) {
        tokens.add(
            new GridToken(
                own.get(seat).text().orElse(""),
                names.get(seat) + "'s " + kind.name() + ".",
                kind.key().location()));
      }
    }
    return tokens;
  }
}
