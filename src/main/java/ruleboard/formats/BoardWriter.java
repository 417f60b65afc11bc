package ruleboard.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.board.Board;
import ruleboard.board.Fixture;
import ruleboard.board.Square;
import ruleboard.formats.grid.GridWriter;
import ruleboard.formats.grid.Size;
import ruleboard.formats.grid.Wall;
import ruleboard.pack.Rulebook;
import ruleboard.text.yaml.YamlValue;

/** Writes a board as tidy YAML, which reads back as an equal board. */
public final class BoardWriter {
  private final Board board;
  private final Rulebook rulebook;
  private final Map<String, YamlValue> values = new HashMap<>();

  private BoardWriter(Board board, Rulebook rulebook) {
    this.board = board;
    this.rulebook = rulebook;
  }

  /**
   * The text of a board. A joined course comes out as one grid.
   *
   * @param rulebook gives the tokens and the usual attributes of the packs' elements
   */
  public static String write(Board board, Rulebook rulebook) {
    return write(board, rulebook, Map.of());
  }

  /** As {@link #write(Board, Rulebook)}, with lines to put above some keys, or in their place. */
  static String write(Board board, Rulebook rulebook, Map<String, String> notes) {
    BoardWriter writer = new BoardWriter(board, rulebook);
    writer.putHeading();
    OwnSquares.of(rulebook)
        .ifPresentOrElse(own -> writer.values.putAll(own.write(board)), writer::putSquares);
    StringBuilder text = new StringBuilder();
    for (String key : YamlBoardReader.KEYS) {
      text.append(notes.getOrDefault(key, ""));
      YamlValue value = writer.values.get(key);
      if (value != null) {
        text.append(key).append(':').append(value.block()).append('\n');
      }
    }
    return text.toString();
  }

  private void putHeading() {
    values.put("game", YamlValue.prose(board.game()));
    if (!board.name().isEmpty()) {
      values.put("name", YamlValue.prose(board.name()));
    }
    if (!board.description().isEmpty()) {
      values.put("description", YamlValue.prose(board.description()));
    }
    if (OwnSquares.of(rulebook).isEmpty()
        && !board.players().equals(YamlBoardReader.USUAL_PLAYERS)) {
      put("players", board.players(), YamlValue::scalar, YamlValue::row);
    }
    if (!board.cards().isEmpty()) {
      values.put("cards", BoardCards.write(board));
    }
    put("rules", board.packs(), YamlValue::scalar, YamlValue::row);
    if (!board.settings().isEmpty()) {
      values.put("settings", ItemWriter.settings(board.settings()));
    }
  }

  private void putSquares() {
    Legend legend = new Legend(rulebook);
    board.players().forEach(legend::addPlayer);
    Function<Square, String> tokens = square -> legend.tokenFor(board, square, element -> true);
    GridWriter.Style style = GridWriter.Style.usual(BoardSyntax.of(rulebook).has("walls"));
    GridWriter grid = new GridWriter(Size.of(board), style, tokens, Wall.allOf(board));
    values.put("grid", YamlValue.literal(grid.lines()));
    BoardSyntax.of(rulebook)
        .fixtureLists()
        .forEach(
            list -> put(list.key(), board.fixtures(list.noun()), Fixture::written, list.layout()));
    put(
        "elements",
        legend.notDrawn(board.elements(), tokens),
        element -> ItemWriter.element(element, rulebook),
        YamlValue::column);
  }

  private <T> void put(
      String key,
      List<T> items,
      Function<T, String> item,
      Function<List<String>, YamlValue> layout) {
    if (!items.isEmpty()) {
      values.put(key, layout.apply(items.stream().map(item).toList()));
    }
  }
}
