package ruleboard.formats.grid;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;

/** A wall, which is equal to itself seen from the other side. */
public record Wall(Square at, Direction side) {
  public Wall {
    if (side == Direction.SOUTH || side == Direction.EAST) {
      at = at.step(side);
      side = side.opposite();
    }
  }

  /** Every wall of a board, in reading order. */
  public static Set<Wall> allOf(Board board) {
    Set<Wall> walls = new LinkedHashSet<>();
    for (Square square : board.squares()) {
      for (Direction side : Direction.values()) {
        if (board.hasWall(square, side)) {
          walls.add(new Wall(square, side));
        }
      }
    }
    return walls;
  }

  /** The walls that fixtures bring with them. */
  public static Set<Wall> mountsOf(Board board) {
    Set<Wall> walls = new HashSet<>();
    board.fixtures().stream()
        .filter(each -> !each.numbered())
        .forEach(each -> walls.add(new Wall(each.at(), each.way().opposite())));
    return walls;
  }

  /** The wall as a file lists it, from a square that is on the board. */
  public String writtenOn(Board board) {
    return board.contains(at) ? at + " " + side : at.step(side) + " " + side.opposite();
  }
}
