package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.bots.Lineup;
import ruleboard.game.Seat;
import ruleboard.kit.Terms;
import ruleboard.text.Words;

/** Turns a tally into the figures of a report. */
record ReportWriter(
    Tally tally,
    Terms terms,
    boolean isForStakes,
    Observer observer,
    Lineup lineup,
    IntToLongFunction seedOfGame) {
  static final String DRAW = "draw";
  static final String UNFINISHED = "unfinished";

  /** With fewer careless choices than one in so many games, the verdict stands. */
  private static final int GAMES_A_DOUBT = 10;

  Report write(long seed, double seconds) {
    List<Seat> seats = lineup.seats();
    Map<String, Integer> wins = new LinkedHashMap<>();
    List<Share> results = new ArrayList<>();
    for (int index = 0; index < tally.wins.length; index++) {
      String player = tally.players.get(index);
      wins.put(player, tally.wins[index]);
      results.add(Share.of(terms.seatOf(player), tally.wins[index], tally.games));
    }
    results.add(Share.of(DRAW, tally.draws, tally.games));
    results.add(Share.of(UNFINISHED, tally.unfinished, tally.games));
    List<Share> teams = tally.teamWins.shares(tally.games);
    // Mates win together, so it is the teams that are even or not.
    Verdict verdict =
        teams.isEmpty() || seats.stream().distinct().count() > 1
            ? new Verdict(terms, seats, tally.games, results)
            : new Verdict(
                new Terms("team", "team", terms.turn()),
                seats.subList(0, teams.size()),
                tally.games,
                Stream.concat(teams.stream(), results.stream().skip(seats.size())).toList());
    Report.Length length = length();
    Report.Harm deaths = harm(tally.deathsByCause, tally.deathsBySquare);
    return new Report(
        tally.board.name(),
        lineup.seats().stream().map(Seat::toString).toList(),
        seed,
        tally.games,
        wins,
        tally.draws,
        tally.unfinished,
        length.mean(),
        tally.scores.means(),
        tally.steps,
        seconds,
        results,
        teams,
        tally.holdings.report(),
        terms.turn() + "s",
        length,
        deaths,
        harm(tally.damageByCause, tally.damageBySquare),
        bySquare(tally.visitsBySquare),
        legs(),
        examples(),
        Stream.concat(verdict.with(length, deaths, insteadOfFairness()).stream(), rareDoubts())
            .toList(),
        observer.logsHarm(),
        observer.visits());
  }

  /** What is to be said of fairness, where the wins do not tell. */
  private Optional<String> insteadOfFairness() {
    if (!areDoubtsRare()) {
      return Optional.of(
          "There is no verdict on fairness: " + String.join("; ", lineup.doubts()) + ".");
    }
    return isForStakes && Set.copyOf(lineup.seats()).size() == 1
        ? tally.scores.fairness()
        : Optional.empty();
  }

  private boolean areDoubtsRare() {
    return (long) lineup.doubtsMet() * GAMES_A_DOUBT <= tally.games;
  }

  private Stream<String> rareDoubts() {
    return lineup.doubtsMet() > 0 && areDoubtsRare()
        ? Stream.of(
            "In %s, %s."
                .formatted(
                    Words.count(lineup.doubtsMet(), "choice"), String.join("; ", lineup.doubts())))
        : Stream.empty();
  }

  private Report.Length length() {
    return new Report.Length(
        tally.turns.mean(),
        tally.turns.margin(Share.CONFIDENCE, skew()),
        tally.turns.deviation(),
        percentile(0),
        percentile(10),
        percentile(50),
        percentile(90),
        percentile(100),
        Collections.unmodifiableSortedMap(tally.gamesByTurns));
  }

  private double skew() {
    double deviation = tally.turns.deviation();
    return deviation == 0
        ? 0
        : tally.gamesByTurns.entrySet().stream()
                .mapToDouble(
                    games ->
                        games.getValue()
                            * Math.pow((games.getKey() - tally.turns.mean()) / deviation, 3))
                .sum()
            / tally.games;
  }

  private int percentile(int percent) {
    long passed = 0;
    for (Map.Entry<Integer, Integer> length : tally.gamesByTurns.entrySet()) {
      passed += length.getValue();
      if (100 * passed >= (long) percent * tally.games) {
        return length.getKey();
      }
    }
    return 0;
  }

  private Report.Harm harm(SortedMap<String, Long> byCause, long[] bySquare) {
    long total = Arrays.stream(bySquare).sum();
    return new Report.Harm(perGame(total), worstFirst(byCause), bySquare(bySquare));
  }

  private Map<Square, Double> bySquare(long[] counts) {
    Map<Square, Long> found = new LinkedHashMap<>();
    for (int index = 0; index < counts.length; index++) {
      if (counts[index] > 0) {
        found.put(tally.board.squares().get(index), counts[index]);
      }
    }
    return worstFirst(found);
  }

  private <K> Map<K, Double> worstFirst(Map<K, Long> counts) {
    Map<K, Double> sorted = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEach(count -> sorted.put(count.getKey(), perGame(count.getValue())));
    return sorted;
  }

  private double perGame(long count) {
    return (double) count / Math.max(1, tally.games);
  }

  private List<Report.Leg> legs() {
    List<Report.Leg> legs = new ArrayList<>();
    tally.legs.forEach(
        (flag, times) ->
            legs.add(new Report.Leg(flag, times.count(), times.mean(), times.deviation())));
    return legs;
  }

  private Map<String, Long> examples() {
    Map<String, Long> seeds = new LinkedHashMap<>();
    if (tally.games > 0) {
      seeds.put("shortest", seedOfGame.applyAsLong(tally.shortest.index()));
      seeds.put("longest", seedOfGame.applyAsLong(tally.longest.index()));
    }
    if (tally.unfinished > 0) {
      seeds.put(UNFINISHED, seedOfGame.applyAsLong(tally.firstUnfinished.index()));
    }
    return seeds;
  }
}
