package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.stats.Sample;
import ruleboard.facts.Outcome;

/** The games of a second playtest on the same seeds, and how each differs from its twin. */
final class Pairs implements Serializable {
  private static final long serialVersionUID = 1;

  /** Beside each player's wins: draws, unfinished games, turns, deaths and damage. */
  private static final int OTHER_MEASURES = 5;

  final Tally second;

  /** For each measure, its values in the first games and its changes in the second. */
  final List<Sample> values;

  final List<Sample> changes;

  Pairs(Tally second) {
    this.second = second;
    values =
        Stream.generate(Sample::new).limit(second.players.size() + (long) OTHER_MEASURES).toList();
    changes = Stream.generate(Sample::new).limit(values.size()).toList();
  }

  void add(GameLog one, GameLog twin) {
    second.add(twin);
    int[] before = measures(one);
    int[] after = measures(twin);
    for (int at = 0; at < before.length; at++) {
      values.get(at).add(before[at]);
      changes.get(at).add((long) after[at] - before[at]);
    }
  }

  void merge(Pairs other) {
    second.merge(other.second);
    for (int at = 0; at < values.size(); at++) {
      values.get(at).merge(other.values.get(at));
      changes.get(at).merge(other.changes.get(at));
    }
  }

  private int[] measures(GameLog log) {
    Outcome.Result result = log.outcome.result();
    return IntStream.concat(
            second.players.stream().mapToInt(player -> log.isWonBy(player) ? 1 : 0),
            IntStream.of(
                result == Outcome.Result.DRAW ? 1 : 0,
                result == Outcome.Result.UNFINISHED ? 1 : 0,
                log.turns,
                log.deaths.size(),
                log.damage()))
        .toArray();
  }
}
