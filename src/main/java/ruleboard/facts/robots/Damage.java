package ruleboard.facts.robots;

import java.util.Map;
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

  public Damage(Robot robot, int amount, String cause) {
    this.robot = robot;
    this.amount = amount;
    this.cause = cause;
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
