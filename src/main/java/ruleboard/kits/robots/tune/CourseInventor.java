package ruleboard.kits.robots.tune;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.formats.StarterBoard;
import ruleboard.formats.grid.Size;

/**
 * Lays out a course: flags, then belts that lead from each towards the next, and then hazards in
 * pairs that mirror each other.
 */
final class CourseInventor {
  private static final Size USUAL = new Size(12, 12);
  private static final int NARROWEST = 8;
  private static final int WIDEST = 24;

  /** The rows at the bottom that stay clear, so that the docks have room to be moved. */
  private static final int BAY = 3;

  private static final int DRAFTS = 8;
  private static final int TRIES = 300;
  private static final int SHORTEST_BELT = 3;
  private static final int SHORTEST_EXPRESS = 7;
  private static final double ROUTE_A_ROUND = 5.5;
  private static final double USUAL_ROUNDS = 6.5;

  private final int width;
  private final int height;
  private final Chance chance;
  private final BoardBuilder course;

  /** Squares that hold something, or must stay bare. */
  private final Set<Square> taken = new HashSet<>();

  private final Map<Square, Direction> belts = new HashMap<>();
  private List<Square> flags = List.of();
  private int legsOnFoot;

  /** Of several layouts, the one in which belts serve most of the way. */
  static BoardBuilder best(
      String game, Optional<Size> size, int players, OptionalDouble rounds, Chance chance) {
    List<CourseInventor> drafts =
        Stream.generate(() -> new CourseInventor(game, size, chance)).limit(DRAFTS).toList();
    drafts.forEach(draft -> draft.invent(players, rounds));
    return Collections.min(drafts, Comparator.comparingInt(draft -> draft.legsOnFoot)).course;
  }

  private CourseInventor(String game, Optional<Size> size, Chance chance) {
    width = size.orElse(USUAL).width();
    height = size.orElse(USUAL).height();
    if (Math.min(width, height) < NARROWEST || Math.max(width, height) > WIDEST) {
      throw new BadInputException(
          StarterBoard.SIZE_OPTION,
          "a generated course has sides of %d to %d squares".formatted(NARROWEST, WIDEST));
    }
    this.chance = chance;
    course = new BoardBuilder(game, width, height);
  }

  private void invent(int players, OptionalDouble rounds) {
    Square bay = new Square(width / 2, height - 1);
    placeDocks(players);
    placeFlags(bay, ROUTE_A_ROUND * rounds.orElse(USUAL_ROUNDS * (width + height) / 24));
    layFeeders();
    for (int flag = 1; flag < flags.size(); flag++) {
      layBelt(flags.get(flag - 1), flags.get(flag));
    }
    mirrored(List.of(new Square(0, 0)), Floor.WRENCH, Floor.WRENCH);
    for (int pairs = 0; pairs <= width * height / 130; pairs++) {
      somewhere(
          at ->
              mirrored(
                  chance.below(2) == 0 ? List.of(at) : List.of(at, at.step(Direction.SOUTH)),
                  Floor.PIT,
                  Floor.PIT));
      somewhere(at -> mirrored(List.of(at), Floor.GEAR_CLOCKWISE, Floor.GEAR_COUNTER_CLOCKWISE));
    }
    mirrored(
        List.of(new Square(0, height / 2 - 1)), Floor.WRENCH_AND_HAMMER, Floor.WRENCH_AND_HAMMER);
    flags.forEach(this::guard);
    wallEdges();
  }

  private void placeDocks(int players) {
    int gap = 2 * players <= width ? 2 : 1;
    int left = (width - gap * (players - 1)) / 2;
    IntStream.range(0, players)
        .mapToObj(dock -> new Square(left + gap * dock, height - 1))
        .sorted(Comparator.comparingInt(at -> Math.abs(2 * at.column() + 1 - width)))
        .forEach(at -> course.fixture(new Dock(at, Direction.NORTH)));
    IntStream.range(1, width - 1)
        .forEach(column -> course.wall(new Square(column, height - 1), Direction.SOUTH));
  }

  /** The first lies far off and in the middle, where no dock is much nearer than another. */
  private void placeFlags(Square bay, double route) {
    flags =
        Stream.generate(this::someFlags)
            .limit(TRIES)
            .min(
                Comparator.comparingDouble(
                    some -> Math.abs(CourseLayouts.routeOf(bay, some) - route) + 0.5 * some.size()))
            .orElseThrow();
    flags.forEach(site -> course.fixture(new FlagSite(site)));
    taken.addAll(flags);
  }

  private List<Square> someFlags() {
    List<Square> some =
        new ArrayList<>(
            List.of(
                new Square((width - chance.below(2)) / 2, 1 + chance.below((height - BAY) / 3))));
    for (int more = 1 + chance.below(5); more > 0; more--) {
      Square next = new Square(1 + chance.below(width - 2), 1 + chance.below(height - BAY - 1));
      if (some.stream()
          .allMatch(other -> CourseLayouts.distance(other, next) >= (width + height) / 5 + 1)) {
        some.add(next);
      }
    }
    return some;
  }

  /** Two belts that mirror each other, from the bay up and in towards the first flag. */
  private void layFeeders() {
    for (int tries = 0; tries < TRIES; tries++) {
      Square from = new Square(1 + chance.below(width / 2 - 2), height - BAY - 1);
      Square to =
          new Square(
              Math.max(from.column(), width / 2 - 1 - chance.below(2)),
              flags.get(0).row() + 1 + chance.below(2));
      List<Square> left = path(from, to, true);
      List<Square> right = left.stream().map(this::mirror).toList();
      if (isFree(left) && isFree(right)) {
        lay(left);
        lay(right);
        return;
      }
    }
  }

  /** The longest belt that fits from near one flag to beside the next. */
  private void layBelt(Square from, Square to) {
    Stream.generate(() -> path(near(from, 2), near(to, 1), chance.below(2) == 0))
        .limit(TRIES)
        .filter(this::isFree)
        .filter(
            path ->
                CourseLayouts.distance(path.get(0), to)
                        - CourseLayouts.distance(path.get(path.size() - 1), to)
                    >= path.size() - 2)
        .max(Comparator.comparingInt(List::size))
        .ifPresentOrElse(this::lay, () -> legsOnFoot++);
  }

  /** A way with one bend at most. Its last square is where a belt along it ends. */
  private static List<Square> path(Square from, Square to, boolean upFirst) {
    List<Square> path = new ArrayList<>(List.of(from));
    for (Square at = from; !at.equals(to); path.add(at)) {
      boolean isUpright = at.column() == to.column() || (upFirst && at.row() != to.row());
      at =
          at.step(
              isUpright
                  ? (to.row() < at.row() ? Direction.NORTH : Direction.SOUTH)
                  : (to.column() < at.column() ? Direction.WEST : Direction.EAST));
    }
    return path;
  }

  private boolean isFree(List<Square> path) {
    return path.size() > SHORTEST_BELT && path.stream().allMatch(this::isFree);
  }

  private boolean isFree(Square at) {
    return at.column() >= 0
        && at.column() < width
        && at.row() >= 0
        && at.row() < height - BAY
        && !taken.contains(at);
  }

  private void lay(List<Square> path) {
    for (int at = 0; at + 1 < path.size(); at++) {
      Square square = path.get(at);
      Square next = path.get(at + 1);
      Direction way =
          Stream.of(Direction.values())
              .filter(each -> square.step(each).equals(next))
              .findFirst()
              .orElseThrow();
      course.floor(square, path.size() > SHORTEST_EXPRESS ? Floor.express(way) : Floor.belt(way));
      belts.put(square, way);
    }
    taken.addAll(path);
  }

  private void somewhere(Predicate<Square> placing) {
    boolean isPlaced = false;
    for (int tries = 0; tries < TRIES && !isPlaced; tries++) {
      isPlaced =
          placing.test(
              new Square(1 + chance.below(width / 2 - 1), 1 + chance.below(height - BAY - 1)));
    }
  }

  /** Puts floors on some squares and their mirror images, clear of the flags and of each other. */
  private boolean mirrored(List<Square> squares, Floor left, Floor right) {
    List<Square> all = squares.stream().flatMap(at -> Stream.of(at, mirror(at))).toList();
    if (!all.stream()
        .allMatch(
            at ->
                isFree(at)
                    && flags.stream().allMatch(flag -> CourseLayouts.distance(flag, at) > 1))) {
      return false;
    }
    squares.forEach(at -> course.floor(at, left).floor(mirror(at), right));
    all.forEach(at -> Stream.of(Direction.values()).map(at::step).forEach(taken::add));
    taken.addAll(all);
    return true;
  }

  /** A short laser between two walls, that passes a flag by and stops no belt. */
  private void guard(Square flag) {
    for (int tries = 0; tries < TRIES; tries++) {
      Direction fires = chance.oneOf(List.of(Direction.values()));
      Square first = near(flag, 2);
      List<Square> beam =
          Stream.iterate(first, at -> at.step(fires)).limit(3 + chance.below(2)).toList();
      Square last = beam.get(beam.size() - 1);
      if (beam.stream()
              .allMatch(
                  at ->
                      isFree(at) || belts.getOrDefault(at, fires).index() % 2 != fires.index() % 2)
          && beam.stream().anyMatch(at -> CourseLayouts.distance(at, flag) == 1)
          && isFree(first)
          && isFree(last)
          && !belts.containsKey(first.step(fires.opposite()))
          && !belts.containsKey(last.step(fires))) {
        course.fixture(new Laser(first, fires, 1)).wall(last, fires);
        taken.addAll(beam);
        return;
      }
    }
  }

  private void wallEdges() {
    for (int column = 0; column < width / 2; column += 2) {
      course
          .wall(new Square(column, 0), Direction.NORTH)
          .wall(mirror(new Square(column, 0)), Direction.NORTH);
    }
    for (int row = 0; row < height - BAY; row += 2) {
      course
          .wall(new Square(0, row), Direction.WEST)
          .wall(new Square(width - 1, row), Direction.EAST);
    }
  }

  private Square near(Square at, int reach) {
    return new Square(
        at.column() + chance.below(2 * reach + 1) - reach,
        at.row() + chance.below(2 * reach + 1) - reach);
  }

  private Square mirror(Square at) {
    return new Square(width - 1 - at.column(), at.row());
  }
}
