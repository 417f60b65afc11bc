package ruleboard.kits.robots.imports;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.formats.Places;
import ruleboard.text.Findings;

/** What holds for the flags and docks of a course in any format. */
public final class FlagsAndDocks {
  private FlagsAndDocks() {}

  /** Adds an error for each flag or dock that lies on a pit or on another of its kind. */
  public static void check(Board board, Places places, Findings findings) {
    check("flag", Fixtures.flagsOn(board), places.all(Fixtures.FLAG), board, findings);
    check(
        "dock",
        Fixtures.docksOn(board).stream().map(Dock::at).toList(),
        places.all(Fixtures.DOCK),
        board,
        findings);
  }

  private static void check(
      String kind, List<Square> squares, List<Location> places, Board board, Findings findings) {
    Set<Square> taken = new HashSet<>();
    for (int i = 0; i < squares.size() && !findings.isFull(); i++) {
      Square square = squares.get(i);
      if (board.floor(square) == Floor.PIT) {
        String message = "a %s cannot lie on the pit at %s".formatted(kind, square);
        findings.add(Problem.error(places.get(i), message).on(square));
      } else if (!taken.add(square)) {
        String message = "there is already a %s on %s".formatted(kind, square);
        findings.add(Problem.error(places.get(i), message).on(square));
      }
    }
  }
}
