package ruleboard.kits.robots.check;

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
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.kits.robots.bot.Foothold;
import ruleboard.kits.robots.bot.Foothold.Leg;
import ruleboard.kits.robots.bot.LoneRobot;

/** Everywhere that a lone robot can get to from the docks, and how far each is from the finish. */
final class Routes {
  private static final int NEVER = Integer.MAX_VALUE;

  private static final class Stop {
    final Foothold spot;
    final int depth;
    final List<Stop> from = new ArrayList<>(4);
    int toFinish = NEVER;
    int waysOn;

    Stop(Foothold spot, int depth) {
      this.spot = spot;
      this.depth = depth;
    }
  }

  private final LoneRobot lone;
  private final Map<Foothold, Stop> stops = new LinkedHashMap<>();
  private final List<Stop> starts = new ArrayList<>();

  /** Every route of at most this many registers is known. */
  private int knownDepth = NEVER;

  /** Searches everywhere, unless it is to stop once every dock has a way to finish. */
  Routes(LoneRobot lone, int mostTrials, boolean toFirstFinish) {
    this.lone = lone;
    Deque<Stop> queue = new ArrayDeque<>();
    for (Dock dock : Fixtures.docksOn(lone.board())) {
      starts.add(stop(lone.start(dock), 0, queue));
    }
    List<Stop> finishing = new ArrayList<>();
    while (!queue.isEmpty()) {
      if (lone.trials() > mostTrials
          || stops.size() > mostTrials
          || (toFirstFinish && allFinish(finishing, queue.element().depth))) {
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
    measureFrom(finishing);
  }

  private boolean allFinish(List<Stop> finishing, int depth) {
    measureFrom(finishing);
    return starts.stream().allMatch(start -> start.toFinish <= depth);
  }

  private void measureFrom(List<Stop> finishing) {
    stops.values().forEach(stop -> stop.toFinish = NEVER);
    finishing.forEach(stop -> stop.toFinish = 1);
    Deque<Stop> queue = new ArrayDeque<>(finishing);
    while (!queue.isEmpty()) {
      Stop stop = queue.remove();
      for (Stop earlier : stop.from) {
        if (earlier.toFinish == NEVER) {
          earlier.toFinish = stop.toFinish + 1;
          queue.add(earlier);
        }
      }
    }
  }

  /** The kinds of card of a shortest way to finish from a dock that has one. */
  List<Integer> shortest(int dock) {
    List<Integer> route = new ArrayList<>();
    for (Stop at = starts.get(dock); at != null; ) {
      Stop here = at;
      int kind =
          IntStream.range(0, lone.kinds())
              .filter(card -> isOnTheWay(here, lone.leg(here.spot, card)))
              .findFirst()
              .orElseThrow();
      route.add(kind);
      at = stops.get(lone.leg(here.spot, kind).to());
    }
    return route;
  }

  private boolean isOnTheWay(Stop from, Leg leg) {
    Stop next = stops.get(leg.to());
    return leg.finished() || (next != null && next.toFinish == from.toFinish - 1);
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
    Set<Foothold> seen = new HashSet<>(Set.of(starts.get(dock).spot));
    Deque<Foothold> queue = new ArrayDeque<>(seen);
    int most = 0;
    while (!queue.isEmpty()) {
      Foothold spot = queue.remove();
      for (int kind = 0; kind < lone.kinds(); kind++) {
        Leg leg = lone.leg(spot, kind);
        most = Math.max(most, leg.flags());
        Foothold to = leg.to();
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

  private void expand(Stop stop, Deque<Stop> queue, List<Stop> finishing) {
    for (int kind = 0; kind < lone.kinds(); kind++) {
      Leg leg = lone.leg(stop.spot, kind);
      Foothold to = leg.to();
      if (to != null) {
        stop(to, stop.depth + 1, queue).from.add(stop);
        stop.waysOn++;
      } else if (leg.finished()) {
        finishing.add(stop);
      }
    }
  }

  private Stop stop(Foothold spot, int depth, Deque<Stop> queue) {
    Stop stop = stops.get(spot);
    if (stop == null) {
      stop = new Stop(spot, depth);
      stops.put(spot, stop);
      queue.add(stop);
    }
    return stop;
  }
}
