package ruleboard.kits.robots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ruleboard.analysis.playtest.GameLog;
import ruleboard.analysis.playtest.Observer;
import ruleboard.facts.Phase;
import ruleboard.facts.Watcher;
import ruleboard.facts.robots.Card;
import ruleboard.facts.robots.Place;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Game;
import ruleboard.game.Playout;

/** Logs where the robots of one game go, and what happens to them. */
final class RobotWatcher implements Watcher {
  private final GameLog log;
  private final int registers;
  private int mostFlags;

  private static final class Seen {
    int square;
    int damage;
    int flags;
    int lastFlagAt;
    boolean onBoard;
  }

  private final Map<Integer, Seen> robots = new HashMap<>();

  void begin(List<Robot> starting) {
    for (Robot robot : starting) {
      remember(robots.computeIfAbsent(robot.getNumber(), number -> new Seen()), robot);
    }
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
      log.death(robot.getPlayer(), cause.get(), seen.square);
    } else if (seen.onBoard && robot.getDamage() > seen.damage) {
      log.hit(robot.getPlayer(), cause.get(), seen.square, robot.getDamage() - seen.damage);
    }
    if (!robot.getAt().isOutside() && robot.getAt().index() != seen.square) {
      log.visit(robot.getAt().index());
    }
    if (robot.getFlags() > seen.flags) {
      int register = phase.getRegister() == 0 ? registers : phase.getRegister();
      int now = (phase.getRound() - 1) * registers + register;
      log.leg(robot.getPlayer(), robot.getFlags(), now - seen.lastFlagAt);
      if (robot.getFlags() > mostFlags) {
        mostFlags = robot.getFlags();
        log.lead(robot.getPlayer(), now);
      }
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

  RobotWatcher(GameLog log, int registers) {
    this.log = log;
    this.registers = registers;
  }

  /** Follows the robots of every game. */
  static final class OfPlaytest implements Observer {
    @Override
    public void follow(Game game, Playout playout, GameLog log) {
      RobotWatcher watcher = new RobotWatcher(log, game.rulebook().registers());
      watcher.begin(Robots.in(playout.state()));
      playout.watch(watcher);
    }

    @Override
    public boolean logsHarm() {
      return true;
    }

    @Override
    public boolean logsLead() {
      return true;
    }

    @Override
    public List<String> kindsOf(Object option) {
      return option instanceof Card card
          ? List.of(card.kind())
          : option instanceof Place ? List.of() : List.of(option.toString());
    }

    @Override
    public String visits() {
      return "visits";
    }
  }
}
