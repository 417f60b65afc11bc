package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import ruleboard.analysis.stats.Share;

/**
 * How much more often the players who held a thing won than the others, with Newcombe's interval.
 *
 * @param alike how many players tell as much as one that stands alone. One player's win is the loss
 *     of the others at the table, so they are not independent.
 */
record Worth(int holders, int holdersWon, int others, int othersWon, double alike) {
  /** In one game: the holders, those of them who won, and all winners. */
  record Table(int holders, int holdersWon, int winners) implements Serializable {
    static final Comparator<Table> ORDER =
        Comparator.comparingInt(Table::holders)
            .thenComparingInt(Table::holdersWon)
            .thenComparingInt(Table::winners);
  }

  /** From the number of games with each table. */
  static Worth of(Map<Table, Integer> games, int players) {
    double holders = sum(games, Table::holders);
    double others = sum(games, table -> players - table.holders());
    double holdersWon = sum(games, Table::holdersWon);
    double winners = sum(games, Table::winners);
    double usual = winners / (holders + others);
    double byPlayer = usual * (1 - usual) * (1 / holders + 1 / others);
    double byGame =
        sum(
            games,
            table -> {
              double ofHolders = table.holdersWon() - usual * table.holders();
              double ofOthers = table.winners() - usual * players - ofHolders;
              return Math.pow(ofHolders / holders - ofOthers / others, 2);
            });
    return new Worth(
        (int) holders,
        (int) holdersWon,
        (int) others,
        (int) (winners - holdersWon),
        byPlayer > 0 && byGame > byPlayer ? byGame / byPlayer : 1);
  }

  double value() {
    return (double) holdersWon / holders - (double) othersWon / others;
  }

  double low(double confidence) {
    return value() - reach(with(confidence), without(confidence));
  }

  double high(double confidence) {
    return value() + reach(without(confidence), with(confidence));
  }

  /** How far the difference of two shares can sink. */
  private static double reach(Share first, Share second) {
    return Math.hypot(first.share() - first.low(), second.high() - second.share());
  }

  private Share with(double confidence) {
    return Share.of("holders", holdersWon, holders, alike, confidence);
  }

  private Share without(double confidence) {
    return Share.of("others", othersWon, others, alike, confidence);
  }

  private static double sum(Map<Table, Integer> games, ToDoubleFunction<Table> each) {
    return games.entrySet().stream()
        .mapToDouble(alike -> alike.getValue() * each.applyAsDouble(alike.getKey()))
        .sum();
  }
}
