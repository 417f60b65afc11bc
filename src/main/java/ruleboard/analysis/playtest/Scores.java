package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import ruleboard.analysis.stats.Estimate;

/**
 * The players' final scores, as exact sums, so that the order of the games cannot change a figure.
 */
final class Scores implements Serializable {
  private static final long serialVersionUID = 1;

  /** A player's scores, and how far each lay above the mean of its game. */
  private record Sums(BigDecimal points, BigDecimal lead, BigDecimal leadSquared)
      implements Serializable {
    Sums plus(Sums other) {
      return new Sums(
          points.add(other.points), lead.add(other.lead), leadSquared.add(other.leadSquared));
    }
  }

  private final Map<String, Sums> byPlayer = new LinkedHashMap<>();
  private int games;

  void add(Map<String, Double> scores) {
    double sum = 0;
    for (double points : scores.values()) {
      sum += points;
    }
    double mean = sum / scores.size();
    if (!Double.isFinite(mean)) {
      return;
    }
    games++;
    scores.forEach(
        (player, points) -> {
          BigDecimal lead = exactly(points - mean);
          byPlayer.merge(player, new Sums(exactly(points), lead, lead.multiply(lead)), Sums::plus);
        });
  }

  /** Most scores are whole or nearly so, and need no way through their digits. */
  private static BigDecimal exactly(double points) {
    int quarters = (int) (4 * points);
    return quarters == 4 * points
        ? BigDecimal.valueOf(25L * quarters, 2)
        : BigDecimal.valueOf(points);
  }

  void merge(Scores other) {
    games += other.games;
    other.byPlayer.forEach((player, sums) -> byPlayer.merge(player, sums, Sums::plus));
  }

  Map<String, Double> means() {
    Map<String, Double> means = new LinkedHashMap<>();
    byPlayer.forEach((player, sums) -> means.put(player, sums.points().doubleValue() / games));
    return means;
  }

  /**
   * What would make the scores spread as they do, if it were a pot that one player took in each
   * game. It turns a gain into a share.
   */
  double pot() {
    double fair = 1.0 / byPlayer.size();
    double squares =
        byPlayer.values().stream()
            .map(Sums::leadSquared)
            .reduce(BigDecimal.ZERO, BigDecimal::add)
            .doubleValue();
    return games == 0 || squares == 0 ? 0 : Math.sqrt(squares * fair / games / (fair * (1 - fair)));
  }

  /** How far a player's scores lay above the mean, as a share of the {@link #pot}. */
  Estimate standingOf(String player, String name, double fair) {
    Sums sums = byPlayer.get(player);
    double pot = pot();
    if (sums == null || pot == 0) {
      return new Estimate(name, fair, 0, games, false);
    }
    double lead = sums.lead().doubleValue() / games;
    double squares = Math.max(0, sums.leadSquared().doubleValue() - games * lead * lead);
    return new Estimate(
        name,
        fair + lead / pot,
        Math.sqrt(squares / Math.max(1, games - 1) / games) / pot,
        games,
        false);
  }
}
