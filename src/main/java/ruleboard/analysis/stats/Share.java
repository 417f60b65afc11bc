package ruleboard.analysis.stats;

import java.util.Locale;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** How often something happened, with Wilson's interval for its chance, from 0 to 1. */
public record Share(String name, int count, double share, double low, double high) {
  public static final double CONFIDENCE = 0.95;

  /** A whole in parts that up to sixteen players can share exactly, so sums have no rounding. */
  public static final long PARTS = 720_720;

  /** With no more cases than this, Wilson's interval misses a small chance far too often. */
  private static final int FEW = 3;

  /** Shared wins make counts that are not whole, and that rounding may leave just off zero. */
  private static final double NONE = 1e-6;

  public static Share of(String name, int count, int games) {
    return games == 0 ? new Share(name, 0, 0, 0, 1) : of(name, count, games, 1, CONFIDENCE);
  }

  /**
   * The same where cases hang together.
   *
   * @param alike how many cases tell as much as one that stands alone
   */
  public static Share of(String name, int count, int cases, double alike, double confidence) {
    return new Share(
        name,
        count,
        (double) count / cases,
        lowest(count / alike, cases / alike, confidence),
        1 - lowest((cases - count) / alike, cases / alike, confidence));
  }

  /** With Clopper and Pearson's wider interval, which holds however few the games are. */
  public static Share exact(String name, double count, int games, double confidence) {
    return games == 0
        ? of(name, 0, 0)
        : new Share(
            name,
            (int) Math.round(count),
            count / games,
            exactLowest(count, games, confidence),
            1 - exactLowest(games - count, games, confidence));
  }

  private static double lowest(double count, double cases, double confidence) {
    if (count <= FEW) {
      return exactLowest(count, cases, confidence);
    }
    double z = NormalDistribution.of(0, 1).inverseSurvivalProbability((1 - confidence) / 2);
    return (count + z * z / 2 - z * Math.sqrt(count * (cases - count) / cases + z * z / 4))
        / (cases + z * z);
  }

  private static double exactLowest(double count, double cases, double confidence) {
    return count < NONE
        ? 0
        : BetaDistribution.of(count, cases - count + 1)
            .inverseCumulativeProbability((1 - confidence) / 2);
  }

  /** The confidence that each of several intervals needs, for all to hold with 95% (Bonferroni). */
  public static double confidenceForEachOf(int intervals) {
    return 1 - (1 - CONFIDENCE) / intervals;
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** Whether a value lies outside the interval. */
  public boolean excludes(double value) {
    return value < low || value > high;
  }

  /** The interval in words, such as "41.2% to 55.0%". */
  public String range() {
    return percent(low) + " to " + percent(high);
  }
}
