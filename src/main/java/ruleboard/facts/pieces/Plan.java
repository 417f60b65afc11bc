package ruleboard.facts.pieces;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Shape;
import ruleboard.board.Square;
import ruleboard.text.yaml.YamlValue;

/**
 * All that a board of pieces and its packs say, apart from its grid. Not public API.
 *
 * @param rowsUp whether row 1 is at the bottom
 * @param skipped the column whose letter is left out, or -1
 * @param lines for points: the places along each drawn line
 * @param zones by name, and then by player or under the empty name for all
 * @param signs how each zone is drawn: a sign, or {@code shade}
 * @param ahead by player, the way that is forward, as a number of {@link Compass}
 * @param openSeats whether the board names no players, and so seats as many as come
 * @param written the board file's own keys, as YAML
 */
public record Plan(
    Cells cells,
    Look look,
    boolean rowsUp,
    int skipped,
    List<List<Square>> lines,
    Map<String, Map<String, List<Square>>> zones,
    Map<String, String> signs,
    List<Integer> ahead,
    List<Kind> kinds,
    List<Counter> counters,
    boolean plainNotation,
    String first,
    boolean openSeats,
    Map<String, String> written)
    implements Shape {
  private static final double HEX_ROW = Math.sqrt(3) / 2;

  /** What the places of a board are. */
  public enum Cells {
    SQUARES,
    HEXES,
    POINTS,
    NONE
  }

  /** How squares are drawn. */
  public enum Look {
    PLAIN,
    CHEQUERED,
    CROSSINGS,
    PITS
  }

  /**
   * A kind of piece.
   *
   * @param tokens what stands for it in a grid, by player
   * @param glyph a sign that is drawn on it, or for it
   * @param disc whether it is a disc, and not just its glyph
   */
  public record Kind(String name, List<String> tokens, String glyph, boolean disc) {}

  /** What a counter is kept for. */
  public enum Holder {
    GAME,
    PLAYER,
    PLACE
  }

  /**
   * A number that a position keeps. Its start is by player or place, or under the empty name for
   * all.
   *
   * @param compared whether two positions that differ in it are different ones
   */
  public record Counter(
      String name, Holder of, Map<String, Integer> start, boolean shown, boolean compared) {}

  @Override
  public double left(Board board, Square square) {
    int column = square.column() - (skipped >= 0 && square.column() > skipped ? 1 : 0);
    return column
        + (cells == Cells.HEXES ? fromTop(board, square) / 2.0 : 0)
        + (hasStores() ? 1 : 0);
  }

  @Override
  public double top(Board board, Square square) {
    return fromTop(board, square) * (cells == Cells.HEXES ? HEX_ROW : 1);
  }

  @Override
  public double width(Board board) {
    return columns(board).size()
        + (cells == Cells.HEXES ? (board.height() - 1) / 2.0 : 0)
        + (hasStores() ? 2 : 0);
  }

  @Override
  public double height(Board board) {
    return 1 + (board.height() - 1) * (cells == Cells.HEXES ? HEX_ROW : 1);
  }

  /** The columns that there are, from the left. */
  public List<Integer> columns(Board board) {
    return IntStream.range(0, board.width()).filter(column -> column != skipped).boxed().toList();
  }

  /** The rows from the top. */
  public List<Integer> rows(Board board) {
    return IntStream.range(0, board.height())
        .map(row -> rowsUp ? board.height() - 1 - row : row)
        .boxed()
        .toList();
  }

  /** Whether the first counter of each player is drawn as a store beside the pits. */
  public boolean hasStores() {
    return look == Look.PITS
        && counters.stream().anyMatch(counter -> counter.of() == Holder.PLAYER);
  }

  private int fromTop(Board board, Square square) {
    return rowsUp ? board.height() - 1 - square.row() : square.row();
  }

  @Override
  public boolean isResizable(Board board) {
    // Lines, stores and a shape with holes are laid out for one size.
    return (cells == Cells.SQUARES || cells == Cells.HEXES)
        && look != Look.PITS
        && board.squares().stream()
            .allMatch(square -> square.column() == skipped || board.floor(square) == Floor.PLAIN);
  }

  @Override
  public Plan withFirst(String player) {
    Map<String, String> keys = new LinkedHashMap<>(written);
    keys.put("first", YamlValue.scalar(player));
    return new Plan(
        cells,
        look,
        rowsUp,
        skipped,
        lines,
        zones,
        signs,
        ahead,
        kinds,
        counters,
        plainNotation,
        player,
        openSeats,
        keys);
  }
}
