package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import ruleboard.facts.Outcome;

/** Two boards or rule sets, played on the same seeds and compared game by game. */
public record Comparison(
    Report first, Report second, List<Difference> differences, List<String> verdict) {
  /** With fewer games that differ at all, Student's interval is not to be trusted. */
  private static final int FEWEST_DIFFERING = 10;

  /**
   * How the second differs from the first, in the mean of a measure.
   *
   * @param isShare whether it is a share of the games, from 0 to 1
   * @param low the interval of the change, so wide that all of them hold together with 95%
   * @param real whether luck is ruled out
   */
  public record Difference(
      String measure,
      boolean isShare,
      double first,
      double second,
      double low,
      double high,
      boolean real) {
    /** A value of this measure, as text. */
    public String show(double value) {
      return isShare ? Share.percent(value) : String.format(Locale.ROOT, "%.2f", value);
    }

    /** The interval of the change, as text. */
    public String range() {
      return isShare
          ? String.format(Locale.ROOT, "%+.1f to %+.1f points", 100 * low, 100 * high)
          : String.format(Locale.ROOT, "%+.2f to %+.2f", low, high);
    }
  }

  private record Measure(String name, boolean isShare, ToIntFunction<GameLog> of) {}

  /** For each measure, its values in the first games and its changes in the second. */
  private record Sums(Tally first, Tally second, List<Sample> values, List<Sample> changes) {}

  /** Plays each seed under both. They must have the same players. */
  public static Comparison run(
      Playtest first, Playtest second, int games, int threads, Progress progress) {
    List<Measure> measures = measures(first);
    long began = System.nanoTime();
    List<Sums> sums =
        Batch.run(
            games,
            threads,
            progress,
            () ->
                new Sums(
                    first.emptyTally(), second.emptyTally(), samples(measures), samples(measures)),
            (sum, index) -> {
              Optional<GameLog> one = first.play(index, progress);
              Optional<GameLog> other = second.play(index, progress);
              one.ifPresent(log -> other.ifPresent(twin -> add(sum, measures, log, twin)));
              return one.isPresent() && other.isPresent();
            });
    List<Difference> differences = new ArrayList<>();
    for (int index = 0; index < measures.size(); index++) {
      Sample values = new Sample();
      Sample changes = new Sample();
      for (Sums sum : sums) {
        values.merge(sum.values().get(index));
        changes.merge(sum.changes().get(index));
      }
      differences.add(difference(measures.get(index), values, changes, measures.size()));
    }
    Report one = first.report(sums.stream().map(Sums::first).toList(), began);
    Report other = second.report(sums.stream().map(Sums::second).toList(), began);
    return new Comparison(one, other, differences, verdict(differences, one.games()));
  }

  private static List<Measure> measures(Playtest playtest) {
    List<Measure> measures = new ArrayList<>();
    for (String player : playtest.players()) {
      String name = "wins of " + playtest.terms().seatOf(player);
      measures.add(new Measure(name, true, log -> log.isWonBy(player) ? 1 : 0));
    }
    measures.add(ending("draws", Outcome.Result.DRAW));
    measures.add(ending("unfinished games", Outcome.Result.UNFINISHED));
    measures.add(new Measure(playtest.terms().turn() + "s a game", false, log -> log.turns));
    if (playtest.observer().logsHarm()) {
      measures.add(new Measure("deaths a game", false, log -> log.deaths.size()));
      measures.add(new Measure("damage a game", false, GameLog::damage));
    }
    return measures;
  }

  private static Measure ending(String name, Outcome.Result result) {
    return new Measure(name, true, log -> log.outcome.result() == result ? 1 : 0);
  }

  private static List<Sample> samples(List<Measure> measures) {
    return Stream.generate(Sample::new).limit(measures.size()).toList();
  }

  private static void add(Sums sum, List<Measure> measures, GameLog one, GameLog other) {
    sum.first().add(one);
    sum.second().add(other);
    for (int index = 0; index < measures.size(); index++) {
      ToIntFunction<GameLog> measure = measures.get(index).of();
      long value = measure.applyAsInt(one);
      sum.values().get(index).add(value);
      sum.changes().get(index).add(measure.applyAsInt(other) - value);
    }
  }

  private static Difference difference(
      Measure measure, Sample values, Sample changes, int measures) {
    // One more change each way keeps the interval of a share from shrinking to nothing when few
    // games
    // differ (Bonett and Price).
    Sample spread = new Sample().merge(changes);
    if (measure.isShare()) {
      spread.add(1);
      spread.add(-1);
    }
    double margin = spread.margin(Share.confidenceForEachOf(measures));
    return new Difference(
        measure.name(),
        measure.isShare(),
        values.mean(),
        values.mean() + changes.mean(),
        changes.mean() - margin,
        changes.mean() + margin,
        Math.abs(changes.mean()) > margin && changes.notZero() >= FEWEST_DIFFERING);
  }

  private static List<String> verdict(List<Difference> differences, int games) {
    List<String> sentences = new ArrayList<>();
    for (Difference each : differences) {
      if (each.real()) {
        sentences.add(
            "A real difference: %s go%s %s, from %s to %s."
                .formatted(
                    each.measure(),
                    each.measure().startsWith("damage") ? "es" : "",
                    each.second() > each.first() ? "up" : "down",
                    each.show(each.first()),
                    each.show(each.second())));
      }
    }
    if (sentences.isEmpty()) {
      sentences.add(
          "No difference is shown by %d games on each side; a small one may need more."
              .formatted(games));
    } else if (sentences.size() < differences.size()) {
      sentences.add("The other differences could be luck.");
    }
    return sentences;
  }
}
