package ruleboard.analysis.playtest;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.watch.CloseSums;
import ruleboard.board.Square;
import ruleboard.facts.Rule;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.PhaseSpec;
import ruleboard.seam.Terms;

/** Turns a tally into the figures of a report. */
record ReportWriter(Playtest playtest, Tally tally) {
  static final String DRAW = "draw";
  static final String UNFINISHED = "unfinished";

  Report write(Look look, double seconds) {
    Terms terms = playtest.game().terms();
    CloseSums watched = playtest.watched(tally);
    Map<String, Integer> wins = new LinkedHashMap<>();
    List<Share> results = new ArrayList<>();
    for (int index = 0; index < tally.wins.length; index++) {
      String player = tally.players.get(index);
      wins.put(player, tally.wins[index]);
      results.add(Share.of(terms.seatOf(player), tally.wins[index], tally.games));
    }
    results.add(Share.of(DRAW, tally.draws, tally.games));
    results.add(Share.of(UNFINISHED, tally.unfinished, tally.games));
    Fairness fairness = Fairness.of(playtest, tally, look);
    Report.Length length = length();
    Report.Harm deaths = harm(tally.deathsByCause, tally.deathsBySquare);
    List<String> names = tally.players.stream().map(terms::seatOf).toList();
    return new Report(
        playtest.game().board().name(),
        playtest.seats().stream().map(Seat::toString).toList(),
        playtest.conditions().seed(),
        tally.games,
        wins,
        tally.draws,
        tally.unfinished,
        length.mean(),
        tally.scores.means(),
        tally.steps,
        seconds,
        results,
        tally.teamWins.shares(tally.games),
        tally.holdings.report(),
        terms.turn() + "s",
        length,
        deaths,
        harm(tally.damageByCause, tally.damageBySquare),
        bySquare(tally.visitsBySquare),
        legs(),
        examples(),
        new Verdict(terms, tally, watched.figures()).with(fairness, length, deaths),
        fairness.word(),
        look.tolerance(),
        fairness.shares(),
        watched.games(),
        watched.choices().rows(),
        watched.leads().summary().orElse(null),
        watched.figures().rows(names),
        firings(watched),
        playtest.isForStakes(),
        playtest.observer().logsHarm(),
        playtest.observer().visits());
  }

  private Map<String, Long> firings(CloseSums watched) {
    Game game = playtest.game();
    Set<String> asked =
        game.rulebook().phases().stream()
            .filter(phase -> !phase.runs().isPartOfGame())
            .map(PhaseSpec::name)
            .collect(toSet());
    Map<String, Long> firings = new LinkedHashMap<>();
    List<Rule> rules = game.rules();
    for (int at = 0; at < rules.size(); at++) {
      if (watched.firingsOf(at) > 0 || !asked.contains(rules.get(at).phase())) {
        firings.put(rules.get(at).name(), watched.firingsOf(at));
      }
    }
    return firings;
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
        found.put(playtest.game().board().squares().get(index), counts[index]);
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
      seeds.put("shortest", playtest.seedOf(tally.shortest.index()));
      seeds.put("longest", playtest.seedOf(tally.longest.index()));
    }
    if (tally.unfinished > 0) {
      seeds.put(UNFINISHED, playtest.seedOf(tally.firstUnfinished.index()));
    }
    return seeds;
  }
}
