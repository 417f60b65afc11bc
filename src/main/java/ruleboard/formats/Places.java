package ruleboard.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.board.Laser;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.text.SourceText;

/** Where in its files the parts of a board are written. A reader fills it in as it goes. */
public final class Places {
  public final List<Location> flags = new ArrayList<>();
  public final List<Location> docks = new ArrayList<>();
  public final Map<Laser, Location> lasers = new HashMap<>();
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

  /** Where a flag is given, counted from 0. */
  public Location flag(int index) {
    return flags.get(index);
  }

  /** Where a dock is given, counted from 0. */
  public Location dock(int index) {
    return docks.get(index);
  }

  public Location laser(Laser laser) {
    Location location = lasers.get(laser);
    return location == null ? square(laser.at()) : location;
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
