package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Watcher;
import ruleboard.facts.robots.Program;
import ruleboard.facts.robots.Robot;

/** What a playtest keeps of one game, until it has been added to the tally. */
final class GameLog implements Watcher {
  /** A death, or some damage, and the square that it was on. */
  record Harm(String cause, int square, int amount) {}

  /** A flag, and the registers that a robot took to it from the one before. */
  record Leg(int flag, int registers) {}

  private static final class Seen {
    int square;
    int damage;
    int flags;
    int lastFlagAt;
    boolean onBoard;
  }

  final int index;
  final List<Harm> deaths = new ArrayList<>();
  final List<Harm> hits = new ArrayList<>();
  final List<Leg> legs = new ArrayList<>();
  Outcome outcome = Outcome.unfinished();
  int turns;
  int steps;

  private final Map<Integer, Seen> robots = new HashMap<>();
  private int[] visits = new int[32];
  private int visitCount;

  GameLog(int index) {
    this.index = index;
  }

  void begin(List<Robot> starting) {
    for (Robot robot : starting) {
      remember(robots.computeIfAbsent(robot.getNumber(), number -> new Seen()), robot);
    }
  }

  /** Notes a square that was marked or driven onto. */
  void visit(int square) {
    if (visitCount == visits.length) {
      visits = Arrays.copyOf(visits, 2 * visitCount);
    }
    visits[visitCount++] = square;
  }

  void addVisitsTo(long[] bySquare) {
    for (int visit = 0; visit < visitCount; visit++) {
      bySquare[visits[visit]]++;
    }
  }

  boolean isWonBy(String player) {
    return player.equals(outcome.winner());
  }

  int damage() {
    return hits.stream().mapToInt(Harm::amount).sum();
  }

  @Override
  public void modified(Object fact, Phase phase, Supplier<String> cause) {
    if (!(fact instanceof Robot robot)) {
      return;
    }
    Seen seen = robots.get(robot.getNumber());
    if (seen == null) {
      begin(List.of(robot));
      return;
    }
    if (seen.onBoard && !robot.isOnBoard()) {
      deaths.add(new Harm(cause.get(), seen.square, 1));
    } else if (seen.onBoard && robot.getDamage() > seen.damage) {
      hits.add(new Harm(cause.get(), seen.square, robot.getDamage() - seen.damage));
    }
    if (!robot.getAt().isOutside() && robot.getAt().index() != seen.square) {
      visit(robot.getAt().index());
    }
    if (robot.getFlags() > seen.flags) {
      int register = phase.getRegister() == 0 ? Program.REGISTERS : phase.getRegister();
      int now = (phase.getRound() - 1) * Program.REGISTERS + register;
      legs.add(new Leg(robot.getFlags(), now - seen.lastFlagAt));
      seen.lastFlagAt = now;
    }
    remember(seen, robot);
  }

  // A robot that leaves the board is counted on the square that it left from.
  private static void remember(Seen seen, Robot robot) {
    if (!robot.getAt().isOutside()) {
      seen.square = robot.getAt().index();
    }
    seen.damage = robot.getDamage();
    seen.flags = robot.getFlags();
    seen.onBoard = robot.isOnBoard();
  }
}
