package ruleboard.analysis.stats;

import java.io.Serializable;
import org.apache.commons.statistics.distribution.TDistribution;

/** Whole numbers, kept as exact sums so that their order of arrival cannot change a figure. */
public final class Sample implements Serializable {
  private static final long serialVersionUID = 1;

  /** Student's interval needs so many values for each square of their skew (Cochran). */
  private static final int VALUES_A_SKEW = 25;

  private long count;
  private long sum;
  private long squares;
  private long notZero;

  public void add(long value) {
    count++;
    sum += value;
    squares += value * value;
    notZero += value == 0 ? 0 : 1;
  }

  public Sample merge(Sample other) {
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    notZero += other.notZero;
    return this;
  }

  /** These values, with as many zeros as it takes to have so many. */
  public Sample filledTo(long values) {
    Sample filled = new Sample().merge(this);
    filled.count = Math.max(count, values);
    return filled;
  }

  /** The standard error of the mean. */
  public double error() {
    return count == 0 ? 0 : deviation() / Math.sqrt((double) count);
  }

  public long count() {
    return count;
  }

  public long notZero() {
    return notZero;
  }

  public double mean() {
    return count == 0 ? 0 : (double) sum / count;
  }

  public double deviation() {
    return count < 2 ? 0 : Math.sqrt(Math.max(0, squares - sum * mean()) / (count - 1));
  }

  /** Half the width of Student's interval for the mean; 0 with fewer than two values. */
  public double margin(double confidence) {
    return margin(confidence, 0);
  }

  /**
   * The same for skewed values. If they are too few, it adds the first term of Edgeworth's series.
   */
  public double margin(double confidence, double skew) {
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
