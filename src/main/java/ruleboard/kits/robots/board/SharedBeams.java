package ruleboard.kits.robots.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.formats.Places;

/** Finds two lasers on one beam, which is more often a slip than a wish. */
public final class SharedBeams {
  private record Beam(Square firstSquare, Direction along) {}

  private SharedBeams() {}

  static List<Problem> warnings(Board board, Places places) {
    List<Problem> warnings = new ArrayList<>();
    Map<Beam, Laser> firstOnBeam = new HashMap<>();
    for (Laser laser : Fixtures.lasersOn(board)) {
      Laser other = firstOnBeam.putIfAbsent(beamOf(laser, board), laser);
      if (other != null) {
        String message =
            "two lasers are on one beam, %s, so its damage is doubled"
                .formatted(
                    other.at().equals(laser.at())
                        ? "both at " + laser.at()
                        : "at " + other.at() + " and " + laser.at());
        warnings.add(places.quote(Problem.warning(places.of(laser), message).on(laser.at())));
      }
    }
    return warnings;
  }

  /** The stretch between two walls that a laser covers, named by its north or west end. */
  private static Beam beamOf(Laser laser, Board board) {
    Direction back = laser.fires().rowStep() == 0 ? Direction.WEST : Direction.NORTH;
    List<Square> line = board.lineOfSight(laser.at(), back);
    return new Beam(line.get(line.size() - 1), back);
  }
}
