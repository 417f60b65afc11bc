package ruleboard.analysis.playtest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Sample;
import ruleboard.analysis.stats.Share;
import ruleboard.facts.RuleUsage;
import ruleboard.game.Game;
import ruleboard.seam.Terms;
import ruleboard.text.Findings;
import ruleboard.text.Words;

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

  private record Measure(String name, boolean isShare) {}

  /** Plays each seed under both. They must have the same players. */
  public static Comparison run(
      Playtest first, Playtest second, int games, Venue venue, Look look, Progress progress) {
    long began = System.nanoTime();
    progress.plan(games);
    Tally tally = venue.play(new Venue.Job(first, 0, games, second), progress);
    Pairs pairs = requireNonNull(tally.pairs);
    List<Measure> measures = measures(first);
    List<Difference> differences =
        IntStream.range(0, measures.size())
            .mapToObj(
                at ->
                    difference(
                        measures.get(at),
                        pairs.values.get(at),
                        pairs.changes.get(at),
                        measures.size()))
            .toList();
    Report one = first.report(tally, look, began);
    Report other = second.report(pairs.second, look, began);
    List<String> differing =
        Stream.concat(onlyIn(first.game(), second.game()), onlyIn(second.game(), first.game()))
            .distinct()
            .toList();
    boolean isSilent =
        !differing.isEmpty()
            && one.watched() > 0
            && differing.stream()
                .allMatch(
                    rule ->
                        (one.firings().containsKey(rule) || other.firings().containsKey(rule))
                            && one.firings().getOrDefault(rule, 0L)
                                    + other.firings().getOrDefault(rule, 0L)
                                == 0);
    List<String> verdict = new ArrayList<>(verdict(differences, tally.games, isSilent));
    if (isSilent) {
      verdict.add(
          "The rules that differ never fired in %s: %s."
              .formatted(
                  Words.count(Math.min(one.watched(), other.watched()), "game"),
                  differing.stream().map(Findings::quoted).collect(joining(", "))));
    }
    return new Comparison(one, other, differences, verdict);
  }

  /** The rules of one game that another lacks, or has in other words. */
  private static Stream<String> onlyIn(Game game, Game other) {
    Function<RuleUsage, List<Object>> words =
        usage -> List.of(usage.rule().name(), usage.condition(), usage.consequence());
    Set<List<Object>> known = other.usages().stream().map(words).collect(toSet());
    return game.usages().stream()
        .filter(usage -> !known.contains(words.apply(usage)))
        .map(usage -> usage.rule().name());
  }

  /** In the order of {@link Pairs}. */
  private static List<Measure> measures(Playtest playtest) {
    Terms terms = playtest.game().terms();
    return Stream.of(
            playtest.players().stream()
                .map(player -> new Measure("wins of " + terms.seatOf(player), true)),
            Stream.of(
                new Measure("draws", true),
                new Measure("unfinished games", true),
                new Measure(terms.turn() + "s a game", false)),
            Stream.of("deaths a game", "damage a game")
                .filter(name -> playtest.observer().logsHarm())
                .map(name -> new Measure(name, false)))
        .flatMap(some -> some)
        .toList();
  }

  private static Difference difference(
      Measure measure, Sample values, Sample changes, int measures) {
    // One more change each way keeps the interval of a share from shrinking to nothing when few
    // games differ (Bonett and Price).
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

  private static List<String> verdict(List<Difference> differences, int games, boolean isSilent) {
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
          "No difference is shown by %d games on each side%s."
              .formatted(games, isSilent ? "" : "; a small one may need more"));
    } else if (sentences.size() < differences.size()) {
      sentences.add("The other differences could be luck.");
    }
    return sentences;
  }
}
