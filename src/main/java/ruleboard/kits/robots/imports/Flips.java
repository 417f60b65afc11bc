package ruleboard.kits.robots.imports;

import ruleboard.board.Direction;
import ruleboard.board.Floor;

/** How Tiled turns or mirrors a tile, as the high bits of its number say. */
record Flips(boolean horizontal, boolean vertical, boolean diagonal) {
  // A fourth bit turns hexagons, and may be left over in a map of squares.
  private static final int NUMBER_BITS = 0x0fffffff;

  static Flips of(int cell) {
    return new Flips((cell & 1 << 31) != 0, (cell & 1 << 30) != 0, (cell & 1 << 29) != 0);
  }

  /** A cell's number without its flips. */
  static int gidOf(int cell) {
    return cell & NUMBER_BITS;
  }

  /**
   * Where a direction on the tile sheet points on the map. Tiled flips along the diagonal first.
   */
  Direction apply(Direction way) {
    int east = (diagonal ? way.rowStep() : way.columnStep()) * (horizontal ? -1 : 1);
    int south = (diagonal ? way.columnStep() : way.rowStep()) * (vertical ? -1 : 1);
    if (east == 0) {
      return south > 0 ? Direction.SOUTH : Direction.NORTH;
    }
    return east > 0 ? Direction.EAST : Direction.WEST;
  }

  Floor apply(Floor floor) {
    Direction belt = floor.beltDirection();
    if (belt != null) {
      return floor.turned(belt.quartersTo(apply(belt)));
    }
    boolean mirrored = horizontal ^ vertical ^ diagonal;
    return switch (floor) {
      case GEAR_CLOCKWISE -> mirrored ? Floor.GEAR_COUNTER_CLOCKWISE : floor;
      case GEAR_COUNTER_CLOCKWISE -> mirrored ? Floor.GEAR_CLOCKWISE : floor;
      default -> floor;
    };
  }
}
