package ruleboard.game;

import java.util.Locale;
import ruleboard.board.PublicApi;

/** Who makes a player's choices. */
@PublicApi
public enum Seat {
  HUMAN,
  BOT,
  RANDOM;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
