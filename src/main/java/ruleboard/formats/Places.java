package ruleboard.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.board.Fixture;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.text.SourceText;

/** Where in its files the parts of a board are written. A reader fills it in as it goes. */
public final class Places {
  final Map<Fixture, Location> mounted = new HashMap<>();
  private final Map<String, List<Location>> numbered = new HashMap<>();
  final Map<String, SourceText> sources = new HashMap<>();
  public Function<Square, Location> squares;
  private final Location start;

  public Places(SourceText source) {
    sources.put(source.file(), source);
    start = source.locate(0);
    squares = square -> start;
  }

  /** The first line of the board's file, for a problem with the board as a whole. */
  public Location start() {
    return start;
  }

  /**
   * Notes where a fixture is given, and tells whether it is new. Numbered ones come in their order.
   */
  public boolean note(Fixture fixture, Location location) {
    return fixture.numbered()
        ? numbered.computeIfAbsent(fixture.noun(), unused -> new ArrayList<>()).add(location)
        : mounted.putIfAbsent(fixture, location) == null;
  }

  /** Where each numbered fixture of a noun is given. */
  public List<Location> all(String noun) {
    return numbered.getOrDefault(noun, List.of());
  }

  /** Where a fixture that is not numbered is given. */
  public Location of(Fixture fixture) {
    Location location = mounted.get(fixture);
    return location == null ? square(fixture.at()) : location;
  }

  /** Where a square is drawn: in a joined course, that is in the part's file. */
  public Location square(Square square) {
    return squares.apply(square);
  }

  /** A problem at one of these places, with its source line. */
  public Problem quote(Problem problem) {
    SourceText source = sources.get(problem.location().file());
    return source == null ? problem : source.quote(problem);
  }
}
