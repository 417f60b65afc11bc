package ruleboard.analysis.playtest;

import java.util.Locale;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** How often something happened, with Wilson's interval for its chance, from 0 to 1. */
public record Share(String name, int count, double share, double low, double high) {
  static final double CONFIDENCE = 0.95;

  static Share of(String name, int count, int games) {
    if (games == 0) {
      return new Share(name, 0, 0, 0, 1);
    }
    ConfidenceInterval interval = IntervalUtils.getWilsonScoreInterval(games, count, CONFIDENCE);
    return new Share(
        name,
        count,
        (double) count / games,
        count == 0 ? 0 : interval.getLowerBound(),
        count == games ? 1 : interval.getUpperBound());
  }

  /** With Clopper and Pearson's wider interval, which holds however few the games are. */
  static Share exact(String name, int count, int games, double confidence) {
    double tail = (1 - confidence) / 2;
    return new Share(
        name,
        count,
        (double) count / games,
        count == 0 ? 0 : beta(count, games - count + 1).inverseCumulativeProbability(tail),
        count == games ? 1 : beta(count + 1, games - count).inverseCumulativeProbability(1 - tail));
  }

  private static BetaDistribution beta(int alpha, int beta) {
    return new BetaDistribution(null, alpha, beta);
  }

  /** The confidence that each of several intervals needs, for all to hold with 95% (Bonferroni). */
  static double confidenceForEachOf(int intervals) {
    return 1 - (1 - CONFIDENCE) / intervals;
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** The interval in words, such as "41.2% to 55.0%". */
  public String range() {
    return percent(low) + " to " + percent(high);
  }
}
