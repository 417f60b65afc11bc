package ruleboard.analysis.playtest;

import org.apache.commons.statistics.distribution.TDistribution;

/** Whole numbers, kept as exact sums so that their order of arrival cannot change a figure. */
final class Sample {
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
    if (count < 2) {
      return 0;
    }
    double t = TDistribution.of(count - 1.0).inverseCumulativeProbability((1 + confidence) / 2);
    return t * deviation() / Math.sqrt((double) count);
  }
}
