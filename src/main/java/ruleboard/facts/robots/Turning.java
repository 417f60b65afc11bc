package ruleboard.facts.robots;

import java.util.Map;
import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.Owned;

/** A robot's turn on the spot, before it is made. Rules may change it or delete it. */
@PublicApi
public final class Turning implements Described, Owned, Caused {
  private final Robot robot;
  private final String cause;
  private int quarters;

  /** Takes quarter turns clockwise, or with a minus the other way. */
  public Turning(Robot robot, int quarters, String cause) {
    this.robot = robot;
    this.quarters = quarters;
    this.cause = cause;
  }

  public Robot getRobot() {
    return robot;
  }

  public int getQuarters() {
    return quarters;
  }

  public void setQuarters(int quarters) {
    this.quarters = quarters;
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
    return Map.of("quarters", quarters);
  }

  @Override
  public String toString() {
    return robot + "'s turn";
  }
}
