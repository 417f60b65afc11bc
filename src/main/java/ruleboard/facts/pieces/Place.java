package ruleboard.facts.pieces;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Plain;

/** A square, a hex or a point of a board of pieces. A board has one object for each. */
@PublicApi
public final class Place implements Plain {
  final Field field;
  final int index;

  /** Just itself, as most moves take it. */
  final Place[] alone = {this};

  private final int column;
  private final int row;
  private final Square square;
  private final String name;

  /** The places that touch it: through a side, or along a line. */
  Place[] neighbours = {};

  Place(Field field, int index, Square square) {
    this.field = field;
    this.index = index;
    this.square = square;
    name = square.toString();
    column = field.columnOf(square) + 1;
    row = square.row() + 1;
  }

  public String getName() {
    return name;
  }

  /** Its column, from 1. */
  public int getColumn() {
    return column;
  }

  /** The number in its name. */
  public int getRow() {
    return row;
  }

  /** Whether it has the shade of a1. */
  public boolean isDark() {
    return (getColumn() + getRow()) % 2 == 0;
  }

  public Square getSquare() {
    return square;
  }

  public List<Place> getNeighbours() {
    return new Region(neighbours, neighbours.length);
  }

  /** Whether it lies in a zone of anyone's. */
  public boolean isIn(String zone) {
    return field.zone(zone).contains(this);
  }

  public boolean isIn(String zone, String player) {
    return field.zone(zone, player).contains(this);
  }

  /** The next place in a way such as {@code north}, or null. */
  public @Nullable Place next(String way) {
    return next(way, field.players().get(0));
  }

  /** The next place in a way such as {@code ahead}, as a player sees it, or null. */
  public @Nullable Place next(String way, String player) {
    Ways.Way[] ways = field.ways(way).of(field.seatOf(player));
    if (ways.length > 1) {
      throw new IllegalArgumentException("\"" + way + "\" is more than one way");
    }
    return ways.length == 0 ? null : ways[0].next[index];
  }

  /**
   * The places on the straight way to another, without either. There are none if it is not in line.
   */
  public List<Place> between(Place other) {
    // On squares only one way can lead there.
    boolean onSquares = field.plan().cells() == Plan.Cells.SQUARES;
    int first =
        onSquares
            ? Compass.of(
                other.column - column, field.plan().rowsUp() ? row - other.row : other.row - row)
            : 0;
    for (int way = first; way <= (onSquares ? first : Compass.NAMES.size() - 1); way++) {
      @Nullable Place[] next = field.compass(way).next;
      Place[] passed = new Place[Math.max(field.width(), field.height())];
      int count = 0;
      for (Place at = next[index]; at != null; at = next[at.index]) {
        if (at.equals(other)) {
          return new Region(passed, count);
        }
        passed = count == passed.length ? Arrays.copyOf(passed, 2 * count) : passed;
        passed[count++] = at;
      }
    }
    return List.of();
  }

  /** The larger of the columns and the rows between two places. */
  public int distanceTo(Place other) {
    return Math.max(Math.abs(getColumn() - other.getColumn()), Math.abs(getRow() - other.getRow()));
  }

  @Override
  public Object plain() {
    return square;
  }

  /** Places of two loadings of one board are equal, so that their games can be compared. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place place && index == place.index;
  }

  @Override
  public int hashCode() {
    return index;
  }

  @Override
  public String toString() {
    return name;
  }
}
