package ruleboard.analysis.robots;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ruleboard.analysis.robots.Spot.Leg;
import ruleboard.analysis.robots.Spot.Pose;
import ruleboard.board.Dock;
import ruleboard.board.Square;

/** Everywhere that a lone robot can get to from the docks, and how far each is from the finish. */
final class Routes {
  private static final int NEVER = Integer.MAX_VALUE;

  private static final class Stop {
    final Spot spot;
    final int depth;
    final List<Stop> from = new ArrayList<>(4);
    int toFinish = NEVER;
    int waysOn;

    Stop(Spot spot, int depth) {
      this.spot = spot;
      this.depth = depth;
    }
  }

  private final LoneRobot lone;
  private final Map<Spot, Stop> stops = new LinkedHashMap<>();
  private final List<Stop> starts = new ArrayList<>();

  /** Every route of at most this many registers is known. */
  private int knownDepth = NEVER;

  Routes(LoneRobot lone, int mostTrials) {
    this.lone = lone;
    Deque<Stop> queue = new ArrayDeque<>();
    for (Dock dock : lone.board().docks()) {
      Pose pose = new Pose(lone.firstWorld(), lone.tile(dock.at()), dock.facing(), 0, false);
      starts.add(stop(lone.spot(pose, 1), 0, queue));
    }
    Deque<Stop> finishing = new ArrayDeque<>();
    while (!queue.isEmpty()) {
      if (lone.trials() > mostTrials || stops.size() > mostTrials) {
        knownDepth = queue.element().depth;
        break;
      }
      List<Stop> level = List.copyOf(queue);
      queue.clear();
      // Learning is the slow part, so it is done on all cores before the level is walked in order.
      level.parallelStream()
          .forEach(
              stop -> IntStream.range(0, lone.kinds()).forEach(kind -> lone.leg(stop.spot, kind)));
      level.forEach(stop -> expand(stop, queue, finishing));
    }
    while (!finishing.isEmpty()) {
      Stop stop = finishing.remove();
      for (Stop earlier : stop.from) {
        if (earlier.toFinish == NEVER) {
          earlier.toFinish = stop.toFinish + 1;
          finishing.add(earlier);
        }
      }
    }
  }

  boolean isComplete() {
    return knownDepth == NEVER;
  }

  /** The fewest registers from a dock, counted from 0; empty if never, or not decided. */
  OptionalInt fewestRegisters(int dock) {
    int registers = starts.get(dock).toFinish;
    return registers != NEVER && registers <= knownDepth
        ? OptionalInt.of(registers)
        : OptionalInt.empty();
  }

  /** The most flags that a robot can count from a dock. */
  int mostFlags(int dock) {
    Set<Spot> seen = new HashSet<>(Set.of(starts.get(dock).spot));
    Deque<Spot> queue = new ArrayDeque<>(seen);
    int most = 0;
    while (!queue.isEmpty()) {
      Spot spot = queue.remove();
      for (int kind = 0; kind < lone.kinds(); kind++) {
        Leg leg = lone.leg(spot, kind);
        most = Math.max(most, leg.flags());
        Spot to = leg.to();
        if (to != null && seen.add(to)) {
          queue.add(to);
        }
      }
    }
    return most;
  }

  /**
   * The squares where a robot can be stuck for ever: it cannot finish whichever way it faces, and
   * nothing must destroy it.
   */
  SortedSet<Square> traps() {
    Deque<Stop> doomed = new ArrayDeque<>();
    stops.values().stream()
        .filter(stop -> stop.toFinish == NEVER && stop.waysOn == 0)
        .forEach(doomed::add);
    Map<Stop, Integer> waysLeft = new HashMap<>();
    while (!doomed.isEmpty()) {
      for (Stop earlier : doomed.remove().from) {
        int left = waysLeft.getOrDefault(earlier, earlier.waysOn) - 1;
        waysLeft.put(earlier, left);
        if (left == 0 && earlier.toFinish == NEVER) {
          doomed.add(earlier);
        }
      }
    }
    Set<List<Object>> escapable =
        stops.values().stream()
            .filter(stop -> stop.toFinish != NEVER)
            .map(Routes::squareAndFlags)
            .collect(toSet());
    return stops.values().stream()
        .filter(stop -> !escapable.contains(squareAndFlags(stop)))
        .filter(stop -> stop.toFinish == NEVER && waysLeft.getOrDefault(stop, stop.waysOn) > 0)
        .map(stop -> stop.spot.pose.at().getSquare())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<Object> squareAndFlags(Stop stop) {
    return List.of(stop.spot.pose.at(), stop.spot.pose.flags());
  }

  private void expand(Stop stop, Deque<Stop> queue, Deque<Stop> finishing) {
    for (int kind = 0; kind < lone.kinds(); kind++) {
      Leg leg = lone.leg(stop.spot, kind);
      Spot to = leg.to();
      if (to != null) {
        stop(to, stop.depth + 1, queue).from.add(stop);
        stop.waysOn++;
      } else if (leg.finished() && stop.toFinish == NEVER) {
        stop.toFinish = 1;
        finishing.add(stop);
      }
    }
  }

  private Stop stop(Spot spot, int depth, Deque<Stop> queue) {
    Stop stop = stops.get(spot);
    if (stop == null) {
      stop = new Stop(spot, depth);
      stops.put(spot, stop);
      queue.add(stop);
    }
    return stop;
  }
}
