package ruleboard.facts.robots;

import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Owned;

/** A robot is about to be destroyed. */
@PublicApi
public final class Destruction implements Owned, Caused {
  private final Robot robot;
  private final String cause;

  public Destruction(Robot robot, String cause) {
    this.robot = robot;
    this.cause = cause;
  }

  public Robot getRobot() {
    return robot;
  }

  @Override
  public String getCause() {
    return cause;
  }

  /** The robot's number. */
  public int getNumber() {
    return robot.getNumber();
  }

  @Override
  public String getPlayer() {
    return robot.getPlayer();
  }

  @Override
  public String toString() {
    return "the destruction of " + robot + " (" + cause + ")";
  }
}
