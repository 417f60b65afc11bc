package ruleboard.board;

import org.jspecify.annotations.Nullable;

/** What a square is made of, with its token in a grid. Games of marks use the first two only. */
@PublicApi
public enum Floor {
  PLAIN("."),
  BLOCKED("#"),
  PIT("O"),
  BELT_NORTH("^", Direction.NORTH, false),
  BELT_EAST(">", Direction.EAST, false),
  BELT_SOUTH("v", Direction.SOUTH, false),
  BELT_WEST("<", Direction.WEST, false),
  EXPRESS_NORTH("^^", Direction.NORTH, true),
  EXPRESS_EAST(">>", Direction.EAST, true),
  EXPRESS_SOUTH("vv", Direction.SOUTH, true),
  EXPRESS_WEST("<<", Direction.WEST, true),
  GEAR_CLOCKWISE("cw"),
  GEAR_COUNTER_CLOCKWISE("ccw"),
  WRENCH("R"),
  WRENCH_AND_HAMMER("U");

  private final String token;
  private final @Nullable Direction belt;
  private final boolean express;

  Floor(String token) {
    this(token, null, false);
  }

  Floor(String token, @Nullable Direction belt, boolean express) {
    this.token = token;
    this.belt = belt;
    this.express = express;
  }

  /** The belt that leaves in a direction. */
  public static Floor belt(Direction direction) {
    return switch (direction) {
      case NORTH -> BELT_NORTH;
      case EAST -> BELT_EAST;
      case SOUTH -> BELT_SOUTH;
      case WEST -> BELT_WEST;
    };
  }

  /** The express belt that leaves in a direction. */
  public static Floor express(Direction direction) {
    return switch (direction) {
      case NORTH -> EXPRESS_NORTH;
      case EAST -> EXPRESS_EAST;
      case SOUTH -> EXPRESS_SOUTH;
      case WEST -> EXPRESS_WEST;
    };
  }

  public String token() {
    return token;
  }

  /** Where this belt leaves to, or null if this is no belt. */
  public @Nullable Direction beltDirection() {
    return belt;
  }

  public boolean isExpress() {
    return express;
  }

  /** This floor on a board that was turned clockwise. */
  public Floor turned(int quarters) {
    if (belt == null) {
      return this;
    }
    return express ? express(belt.turned(quarters)) : belt(belt.turned(quarters));
  }
}
