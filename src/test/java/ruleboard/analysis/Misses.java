package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

/** How often a statement that claims 95% has been wrong. */
final class Misses {
  private static final double CLAIMED = 0.05;
  private static final double ROUNDING = 1e-9;

  private final String name;
  private int tries;
  private int wrong;

  Misses(String name) {
    this.name = name;
  }

  void add(boolean isWrong) {
    tries++;
    wrong += isWrong ? 1 : 0;
  }

  void add(double truth, double low, double high) {
    add(truth < low - ROUNDING || truth > high + ROUNDING);
  }

  /** It allows three standard deviations for the luck of these tries. */
  void assertFew() {
    assertThat(tries).as("tries of %s", name).isPositive();
    assertThat((double) wrong)
        .as("misses of %s in %d tries", name, tries)
        .isLessThanOrEqualTo(CLAIMED * tries + 3 * Math.sqrt(CLAIMED * (1 - CLAIMED) * tries));
  }
}
