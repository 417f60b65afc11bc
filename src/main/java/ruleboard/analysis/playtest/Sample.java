package ruleboard.analysis.playtest;

import org.apache.commons.statistics.distribution.TDistribution;

/** Whole numbers, kept as exact sums so that their order of arrival cannot change a figure. */
final class Sample {
  /** Student's interval needs so many values for each square of their skew (Cochran). */
  private static final int VALUES_A_SKEW = 25;

  private long count;
  private long sum;
  private long squares;
  private long notZero;

  void add(long value) {
    count++;
    sum += value;
    squares += value * value;
    notZero += value == 0 ? 0 : 1;
  }

  Sample merge(Sample other) {
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    notZero += other.notZero;
    return this;
  }

  long count() {
    return count;
  }

  long notZero() {
    return notZero;
  }

  double mean() {
    return count == 0 ? 0 : (double) sum / count;
  }

  double deviation() {
    return count < 2 ? 0 : Math.sqrt(Math.max(0, squares - sum * mean()) / (count - 1));
  }

  /** Half the width of Student's interval for the mean; 0 with fewer than two values. */
  double margin(double confidence) {
    return margin(confidence, 0);
  }

  /**
   * The same for skewed values. If they are too few, it adds the first term of Edgeworth's series.
   */
  double margin(double confidence, double skew) {
    if (count < 2) {
      return 0;
    }
    double t = TDistribution.of(count - 1.0).inverseCumulativeProbability((1 + confidence) / 2);
    double root = Math.sqrt((double) count);
    double more =
        count < VALUES_A_SKEW * skew * skew ? Math.abs(skew) * (2 * t * t + 1) / (6 * root) : 0;
    return (t + more) * deviation() / root;
  }
}
