package ruleboard.analysis.study;

import org.jspecify.annotations.Nullable;

/**
 * How many games a question may take.
 *
 * @param first those before the first look
 * @param work what all may cost, in moves of a playout. It is not counted in time, so that a seed
 *     gives the same games on any machine.
 */
public record Extent(int first, int most, long work) {
  /** About what two cores get through in a minute. */
  public static final long MINUTE = 70_000_000;

  public static final int USUAL_GAMES = 200;
  public static final int MOST_GAMES = 1_000_000;

  /** So many games, or with none as many as it takes to tell in about a minute. */
  public static Extent of(@Nullable Integer games) {
    return games == null
        ? new Extent(USUAL_GAMES, MOST_GAMES, MINUTE)
        : new Extent(games, games, 0);
  }

  public boolean isFixed() {
    return first == most;
  }

  /** The part that each of several questions gets. */
  Extent sharedBy(int questions) {
    return new Extent(first, most, work / questions);
  }
}
