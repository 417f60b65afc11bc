package ruleboard.kits.robots.bot;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Tile;
import ruleboard.kits.robots.RobotWords;

/**
 * What the bot assumes without firing a rule. These are guesses that suit RoboRally: under other
 * rules they make it play worse, and never wrongly. No check rests on them.
 */
final class Heuristics {
  /** More damage than this is taken to be deadly, whatever the rules say. */
  static final int MOST_DAMAGE = 30;

  private static final int DAMAGE_TO_POWER_DOWN = 4;
  private static final int DAMAGE_TO_STAY_DOWN = 5;

  private Heuristics() {}

  /** A power down is taken to heal, and so to be worth a round. Null is for another question. */
  static @Nullable Boolean wantsRest(String kind, Robot robot, BooleanSupplier isSafe) {
    return switch (kind) {
      case RobotWords.POWER_DOWN -> robot.getDamage() >= DAMAGE_TO_POWER_DOWN;
      case RobotWords.STAY_DOWN ->
          robot.getDamage() >= DAMAGE_TO_STAY_DOWN && isSafe.getAsBoolean();
      case RobotWords.RETURN_DOWN ->
          robot.getDamage() >= DAMAGE_TO_POWER_DOWN && isSafe.getAsBoolean();
      default -> null;
    };
  }

  /**
   * Damage costs more the more there is of it already, unless a power down is about to clear it.
   */
  static double weightOfDamage(int total, boolean restsNext) {
    return restsNext ? 0.3 : 1 + total / 5.0;
  }

  /** A robot is taken to return on a flag that it has just counted, or else on its archive. */
  static Tile placeOfReturn(Robot robot, Optional<Tile> flagJustCounted) {
    return flagJustCounted.orElse(robot.getArchive());
  }
}
