package ruleboard.facts.marks;

import ruleboard.board.PublicApi;
import ruleboard.facts.Owned;

/** A player has a line that is long enough to count. */
@PublicApi
public final class Line implements Owned {
  private final String player;

  public Line(String player) {
    this.player = player;
  }

  @Override
  public String getPlayer() {
    return player;
  }

  @Override
  public String toString() {
    return "a line of " + player;
  }
}
