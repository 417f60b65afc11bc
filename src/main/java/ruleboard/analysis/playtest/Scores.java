package ruleboard.analysis.playtest;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.statistics.distribution.TDistribution;
import ruleboard.text.Words;

/**
 * The players' final scores, as exact sums, so that the order of the games cannot change a figure.
 */
final class Scores {
  /** With fewer games the spread of the scores is hardly known. */
  private static final int FEWEST_GAMES = 10;

  /** A player's scores, and how far each lay above the mean of its game. */
  private record Sums(BigDecimal points, BigDecimal lead, BigDecimal leadSquared) {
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

  /** Whether a game for stakes is even, if it keeps scores. */
  Optional<String> fairness() {
    if (byPlayer.size() < 2) {
      return Optional.empty();
    }
    if (games < FEWEST_GAMES) {
      return Optional.of("These games are too few to tell whether the stakes are even.");
    }
    double confidence = Share.confidenceForEachOf(byPlayer.size() == 2 ? 1 : byPlayer.size());
    double t = TDistribution.of(games - 1.0).inverseCumulativeProbability((1 + confidence) / 2);
    List<String> clauses = new ArrayList<>();
    double widest = 0;
    for (Map.Entry<String, Sums> each : byPlayer.entrySet()) {
      double lead = each.getValue().lead().doubleValue() / games;
      double variance =
          Math.max(0, each.getValue().leadSquared().doubleValue() - games * lead * lead)
              / (games - 1);
      double margin = t * Math.sqrt(variance / games);
      widest = Math.max(widest, Math.abs(lead) + margin);
      if (Math.abs(lead) > margin) {
        clauses.add(
            "%s %s %s a game (%s to %s)"
                .formatted(
                    each.getKey(),
                    lead > 0 ? "gains" : "loses",
                    points(Math.abs(lead)),
                    points(Math.abs(lead) - margin),
                    points(Math.abs(lead) + margin)));
      }
    }
    return Optional.of(
        clauses.isEmpty()
            ? "No player is shown to be favoured: each gains or loses at most %s a game."
                .formatted(points(widest))
            : "It is not even: " + String.join(", and ", clauses) + ".");
  }

  private static String points(double value) {
    return Words.decimal(value, 2);
  }
}
