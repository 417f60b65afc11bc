package ruleboard.facts;

/** Gives the draws of {@link Chance}, for a search that tries each of them. */
public interface Lots {
  /**
   * A number below the bound.
   *
   * @param seed tells this draw from the others of a game, and is the same when it is made again
   */
  int draw(long seed, int bound);
}
