package ruleboard.facts.robots;

import java.util.Map;
import ruleboard.board.PublicApi;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.Owned;

/** A card that a robot has turned up in this register, and has yet to carry out. */
@PublicApi
public final class Play implements Described, Owned, Caused {
  private final Robot robot;
  private final Card card;
  private boolean due;

  public Play(Robot robot, Card card) {
    this.robot = robot;
    this.card = card;
  }

  public Robot getRobot() {
    return robot;
  }

  public Card getCard() {
    return card;
  }

  /** Whether its turn has come. */
  public boolean isDue() {
    return due;
  }

  public void setDue(boolean due) {
    this.due = due;
  }

  public String getKind() {
    return card.kind();
  }

  public int getPriority() {
    return card.priority();
  }

  @Override
  public String getCause() {
    return card.toString();
  }

  @Override
  public String getPlayer() {
    return robot.getPlayer();
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of("due", due);
  }

  @Override
  public String toString() {
    return robot + "'s card " + card;
  }
}
