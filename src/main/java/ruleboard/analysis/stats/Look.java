package ruleboard.analysis.stats;

/**
 * One look at the games so far.
 *
 * @param tolerance how many points a share may lie from a fair one
 * @param risk the chance of a wrong verdict that this look may take
 */
public record Look(double tolerance, double risk) {
  public static final int USUAL_TOLERANCE = 5;

  private static final double MOST_TOLERANCE = 50;

  public static boolean isTolerance(double points) {
    return points > 0 && points <= MOST_TOLERANCE;
  }

  /** The look at a number of games that was fixed in advance. */
  public static Look only(double tolerance) {
    return new Look(tolerance, 1 - Share.CONFIDENCE);
  }

  /** One of several, from 1. However many there are, their risks add up to no more than this. */
  public Look nth(int number) {
    return new Look(tolerance, risk / number / (number + 1));
  }

  /** The tolerance as a share, from 0 to 1. */
  public double margin() {
    return tolerance / 100;
  }

  /** For intervals that must hold together (Bonferroni). Of two shares each tells the other. */
  public double confidenceForAll(int shares) {
    return 1 - risk / (shares == 2 ? 1 : shares);
  }

  /** To show that all lie within bounds takes no widening: one that does not must slip in. */
  public double confidenceForBounds() {
    return 1 - 2 * risk;
  }
}
