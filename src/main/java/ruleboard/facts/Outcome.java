package ruleboard.facts;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * The end of the game. Once a rule has inserted one, the game stops when the phase does, or in a
 * register when the register does. If there are several, the first counts.
 */
@PublicApi
public record Outcome(Result result, @Nullable String winner) {
  /** How a game ended. */
  public enum Result {
    WON,
    DRAW,
    UNFINISHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Outcome wonBy(String player) {
    return new Outcome(Result.WON, player);
  }

  public static Outcome draw() {
    return new Outcome(Result.DRAW, null);
  }

  public static Outcome unfinished() {
    return new Outcome(Result.UNFINISHED, null);
  }

  @Override
  public String toString() {
    return "the outcome: " + (winner == null ? result : "won by " + winner);
  }
}
