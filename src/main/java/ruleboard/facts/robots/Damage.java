package ruleboard.facts.robots;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.Owned;

/** Damage that a robot is about to take. */
@PublicApi
public final class Damage implements Described, Owned, Caused {
  private final Robot robot;
  private int amount;
  private final String cause;
  private @Nullable Direction direction;

  public Damage(Robot robot, int amount, String cause) {
    this.robot = robot;
    this.amount = amount;
    this.cause = cause;
  }

  /** The damage that a shot does to its target. */
  public static Damage of(Shot shot) {
    Damage damage =
        new Damage(
            requireNonNull(shot.getTarget(), "the shot has no target"),
            shot.getAmount(),
            shot.getCause());
    damage.direction = shot.getDirection();
    return damage;
  }

  /** The way that its shot went, or null if it was not shot. */
  public @Nullable Direction getDirection() {
    return direction;
  }

  public Robot getRobot() {
    return robot;
  }

  public int getAmount() {
    return amount;
  }

  public void setAmount(int amount) {
    this.amount = amount;
  }

  @Override
  public String getCause() {
    return cause;
  }

  @Override
  public String getPlayer() {
    return robot.getPlayer();
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of("amount", amount);
  }

  @Override
  public String toString() {
    return cause + " damage to " + robot;
  }
}
