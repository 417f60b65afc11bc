package ruleboard.kits.robots.board;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Location;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.FlagSite;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.Boards;
import ruleboard.formats.grid.Size;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;

/** A small course that works. */
final class StarterCourse {
  private static final Size USUAL_COURSE = new Size(8, 8);

  private static final int MOST_DOCKS = 8;

  private static final int LONGEST_RACE = 16;

  /** The elements that a course starts with, if it has room for them above its docks. */
  private static final String SAMPLER =
      """
      game: roborally
      grid: |
        .   .   .   .   .   .   .   R
        .   O   .   cw  .   .   ^^  .
        .   .   .   .   .   .   ^^  .
        .   >   >   >   .   .   .   .
      walls: [c1 east, e2 north]
      lasers: [{at: a1, fires: east}]
      pushers: [{at: a3, pushes: east, registers: [2, 4]}]
      """;

  private static BoardBuilder course(Rulebook rulebook, Size size) {
    BoardBuilder course = new BoardBuilder(rulebook.game(), size.width(), size.height());
    int left = Math.max(0, (size.width() - USUAL_COURSE.width()) / 2);
    int top = Math.max(0, size.height() - LONGEST_RACE);
    List<Square> flags = List.of(new Square((size.width() - 1) / 2, top));
    if (size.width() >= USUAL_COURSE.width() && size.height() >= USUAL_COURSE.height()) {
      Board sampler = Boards.parse(SAMPLER, Location.of(""), Path.of(""), RuleOptions.NONE).board();
      Square corner = new Square(left, (top + size.height()) / 2 - 2);
      course.paste(sampler, corner, 0);
      flags = List.of(new Square(left + 5, top + 1), new Square(left + 1, top + 1));
    }
    flags.forEach(site -> course.fixture(new FlagSite(site)));
    List<Square> free = new ArrayList<>(course.build().squares());
    if (free.size() > 1) {
      free.removeAll(flags);
    }
    // A second row of robots would start in the lasers of the first.
    int docks = Math.min(MOST_DOCKS, Math.max(2, size.width()));
    // From the middle of the bottom row outwards, so that the first docks are the most alike.
    free.sort(
        Comparator.comparingInt((Square at) -> -at.row())
            .thenComparingInt(at -> Math.abs(2 * at.column() + 1 - size.width())));
    free.stream().limit(docks).forEach(at -> course.fixture(new Dock(at, Direction.NORTH)));
    return course;
  }

  private StarterCourse() {}

  static BoardSyntax.Starter of(Rulebook rulebook, Optional<Size> size) {
    Map<String, String> notes = new HashMap<>();
    notes.put(
        "grid",
        """

        # . floor   O pit   ^ > v < belt   ^^ >> vv << express belt   cw ccw gear
        # R wrench   U wrench and hammer   --- and | walls
        """);
    notes.put("flags", "\n# The robots touch the flags in this order.\n");
    notes.put("docks", "# A dock for each robot: where it starts, and the way that it faces.\n");
    notes.put(
        "lasers",
        """

        # Lasers and pushers bring the wall behind them. They are listed like these:
        #   lasers: [{at: a1, fires: east, beams: 2}]
        #   pushers: [{at: a1, pushes: south, registers: [1, 3, 5]}]
        """);
    return new BoardSyntax.Starter(course(rulebook, size.orElse(USUAL_COURSE)), notes);
  }
}
