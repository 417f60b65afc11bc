package ruleboard.kits.robots.tune;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.tune.Layouts;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.formats.edit.Canvas;
import ruleboard.kits.robots.Docking;

/** The plain squares near a course's docks, with each way to face. */
final class DockPool implements Layouts.Starts {
  private static final int REACH = 3;
  private static final int MOST = 200;

  private final Board board;
  private final int players;

  /** The course's own docks come first. */
  private final List<Dock> pool;

  private final boolean[][] clashes;
  private final boolean[][] shoots;
  private final int shotsAtFirst;

  DockPool(Board board, int players) {
    this.board = board;
    this.players = players;
    List<Dock> docks = Fixtures.docksOn(board);
    Set<Square> beams =
        Fixtures.lasersOn(board).stream()
            .flatMap(laser -> board.lineOfSight(laser.at(), laser.fires()).stream())
            .collect(toSet());
    ToIntFunction<Square> away =
        square ->
            docks.stream()
                .mapToInt(dock -> CourseLayouts.distance(dock.at(), square))
                .min()
                .orElseThrow();
    Stream<Dock> near =
        board.squares().stream()
            .filter(
                square ->
                    away.applyAsInt(square) == 0
                        || (away.applyAsInt(square) <= REACH
                            && CourseLayouts.isBare(board, square)
                            && !beams.contains(square)))
            .sorted(Comparator.comparingInt(away))
            .flatMap(square -> Stream.of(Direction.values()).map(way -> new Dock(square, way)))
            .filter(this::facesFloor);
    pool = Stream.concat(docks.stream(), near).distinct().limit(MOST).toList();
    clashes = new boolean[pool.size()][pool.size()];
    shoots = new boolean[pool.size()][pool.size()];
    for (int one = 0; one < pool.size(); one++) {
      List<Square> sight = board.lineOfSight(pool.get(one).at(), pool.get(one).facing());
      for (int other = 0; other < pool.size(); other++) {
        clashes[one][other] = pool.get(one).at().equals(pool.get(other).at());
        shoots[one][other] = !clashes[one][other] && sight.contains(pool.get(other).at());
      }
    }
    shotsAtFirst = shots(allDocks(own()));
  }

  @Override
  public int size() {
    return pool.size();
  }

  @Override
  public String name(int start) {
    return Docking.nameOf(pool.get(start));
  }

  @Override
  public List<Integer> own() {
    return IntStream.range(0, players).boxed().toList();
  }

  @Override
  public double effort(int seat, int start) {
    return seat == start ? 0 : CourseLayouts.effort(pool.get(seat), pool.get(start));
  }

  @Override
  public double likeness(int one, int other) {
    Dock first = pool.get(one);
    Dock second = pool.get(other);
    double apart =
        Math.hypot(
            first.at().column() - second.at().column(), first.at().row() - second.at().row());
    double near = Math.exp(-apart * apart / 10);
    return 0.4 * near
        + (apart == 0 ? 0.1 : 0)
        + (first.facing() == second.facing() ? 0.25 + 0.1 * near : 0)
        + (one == other ? 0.15 : 0);
  }

  /** No robot may start in the laser of another, unless as many did before. */
  @Override
  public boolean fit(List<Integer> starts) {
    for (int one = 0; one < players; one++) {
      for (int other = 0; other < one; other++) {
        if (clashes[starts.get(one)][starts.get(other)]) {
          return false;
        }
      }
    }
    return shots(allDocks(starts)) <= shotsAtFirst;
  }

  @Override
  public Board boardWith(List<Integer> starts) {
    Canvas canvas = new Canvas(board);
    canvas.fixtures.removeIf(Dock.class::isInstance);
    IntStream.of(allDocks(starts)).mapToObj(pool::get).forEach(canvas.fixtures::add);
    return canvas.build();
  }

  /** A dock that nobody uses, and whose square is taken, goes to one that has been left. */
  private int[] allDocks(List<Integer> starts) {
    int[] all = new int[Fixtures.docksOn(board).size()];
    int left = 0;
    for (int dock = 0; dock < all.length; dock++) {
      all[dock] = dock < players ? starts.get(dock) : dock;
      if (dock >= players && isTaken(dock, starts)) {
        while (isTaken(left, starts)) {
          left++;
        }
        all[dock] = left++;
      }
    }
    return all;
  }

  private boolean isTaken(int dock, List<Integer> starts) {
    for (int seat = 0; seat < players; seat++) {
      if (clashes[dock][starts.get(seat)]) {
        return true;
      }
    }
    return false;
  }

  private int shots(int[] docks) {
    int shots = 0;
    for (int one : docks) {
      for (int other : docks) {
        shots += shoots[one][other] ? 1 : 0;
      }
    }
    return shots;
  }

  /** A dock that looks at a wall, a pit or the edge would be fair only as a trap is. */
  private boolean facesFloor(Dock dock) {
    Square ahead = dock.at().step(dock.facing());
    return board.contains(ahead)
        && !board.hasWall(dock.at(), dock.facing())
        && board.floor(ahead) != Floor.PIT;
  }
}
