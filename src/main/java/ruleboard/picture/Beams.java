package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Laser;
import ruleboard.board.Square;

/** Where a laser's beam is drawn. */
final class Beams {
  private Beams() {}

  /** The squares from the laser's own to the first wall, or to the edge. */
  static List<Square> path(Board board, Laser laser) {
    List<Square> path = new ArrayList<>(List.of(laser.at()));
    Square at = laser.at();
    while (!board.hasWall(at, laser.fires()) && board.contains(at.step(laser.fires()))) {
      at = at.step(laser.fires());
      path.add(at);
    }
    return path;
  }
}
