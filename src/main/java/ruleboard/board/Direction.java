package ruleboard.board;

import java.util.Locale;
import java.util.Optional;

/** A compass direction, listed clockwise. North is up. */
@PublicApi
public enum Direction {
  NORTH(0, -1),
  EAST(1, 0),
  SOUTH(0, 1),
  WEST(-1, 0);

  private static final Direction[] CLOCKWISE = values();

  private final int columnStep;
  private final int rowStep;

  Direction(int columnStep, int rowStep) {
    this.columnStep = columnStep;
    this.rowStep = rowStep;
  }

  /** Reads a direction's name or first letter, in any letter case. */
  public static Optional<Direction> parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    for (Direction direction : CLOCKWISE) {
      String name = direction.toString();
      if (word.equals(name) || word.equals(name.substring(0, 1))) {
        return Optional.of(direction);
      }
    }
    return Optional.empty();
  }

  public int columnStep() {
    return columnStep;
  }

  public int rowStep() {
    return rowStep;
  }

  /** This direction after some clockwise quarter turns; a negative number turns the other way. */
  @SuppressWarnings("EnumOrdinal") // The constants are declared clockwise for this.
  public Direction turned(int quarters) {
    return CLOCKWISE[(ordinal() + quarters) & 3];
  }

  public Direction left() {
    return turned(-1);
  }

  public Direction right() {
    return turned(1);
  }

  public Direction opposite() {
    return turned(2);
  }

  /** Clockwise quarter turns from this direction to the other: -1, 0, 1 or 2. */
  @SuppressWarnings("EnumOrdinal")
  public int quartersTo(Direction other) {
    return ((other.ordinal() - ordinal() + 1) & 3) - 1;
  }

  /** 0 for north to 3 for west, for tables by direction. */
  @SuppressWarnings("EnumOrdinal")
  public int index() {
    return ordinal();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
