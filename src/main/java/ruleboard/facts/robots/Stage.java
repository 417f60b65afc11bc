package ruleboard.facts.robots;

import java.util.Locale;
import ruleboard.board.PublicApi;

/** How far a {@link Stride} has come with its present square. */
@PublicApi
public enum Stage {
  /** The robot is about to step. A pack may stop, redirect, shorten or lengthen the stride. */
  AIMING,
  /** It is in conflict with another stride, and is about to be stopped. */
  CLASHING,
  /** It will not happen, and neither will the rest of the move. */
  STOPPED,
  /** The robot has stepped, but others that move with it may not have. */
  STEPPED,
  /** The robot has entered the square. A pack may act on that, or extend the move. */
  ENTERED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
