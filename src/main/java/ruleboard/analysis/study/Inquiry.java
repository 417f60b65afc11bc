package ruleboard.analysis.study;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.Setting;
import ruleboard.text.Findings;
import ruleboard.text.yaml.Scalars;

/** Puts a designer's questions to a game. */
public record Inquiry(Venue venue, Extent extent, Look look, Progress progress) {
  /** The bots of each variant keep what they learn, so only so many are played side by side. */
  private static final int AT_ONCE = 8;

  /** A variant that has yet to be played. */
  private record Waiting(Map<String, Object> settings, Playtest playtest) {}

  /** Plays a playtest, and then the levels and a denial if they are asked for. */
  public Answers ask(Playtest playtest, boolean skill, @Nullable String deny) {
    if ((skill || deny != null) && playtest.seats().size() < 2) {
      throw new BadInputException(
          Location.of(skill ? "--skill" : "--deny"), "this takes two players or more");
    }
    if (deny != null) {
      if (Set.copyOf(playtest.seats()).size() > 1) {
        throw new BadInputException(
            Location.of("--deny"),
            "the players must be of one level, or their skill would pass for the choice's worth");
      }
      Denied.check(playtest, deny);
    }
    long began = System.nanoTime();
    Series series = Series.forFairness(playtest, extent, look);
    play(List.of(series));
    Report report = series.report(began);
    Skill levels = skill && !progress.isCancelled() ? Skill.of(playtest, this) : null;
    Denied denied =
        deny != null && !progress.isCancelled() ? Denied.of(playtest, deny, report, this) : null;
    return new Answers(
        report,
        List.of(),
        levels,
        denied,
        Stream.concat(
                levels == null ? Stream.empty() : levels.conclusions().stream(),
                denied == null ? Stream.empty() : denied.conclusions(report.isForStakes()).stream())
            .toList());
  }

  /**
   * Plays every combination of some values on the same seeds.
   *
   * @param underSettings gives the game with some settings changed
   */
  public Answers vary(
      Playtest playtest, List<String> typed, Function<Map<String, String>, Game> underSettings) {
    List<Variation> variations =
        typed.stream()
            .map(each -> Variation.parse(each, playtest.game(), List.of(Variation.PLAYERS)))
            .toList();
    Deque<Waiting> waiting = new ArrayDeque<>();
    Variation.combinations(variations)
        .forEach(values -> waiting.add(prepare(playtest, values, underSettings)));
    Extent each = extent.sharedBy(waiting.size());
    List<Variant> variants = new ArrayList<>();
    while (!waiting.isEmpty() && (variants.isEmpty() || !progress.isCancelled())) {
      long began = System.nanoTime();
      List<Waiting> next =
          Stream.generate(waiting::remove).limit(Math.min(AT_ONCE, waiting.size())).toList();
      List<Series> series =
          next.stream().map(one -> Series.forFairness(one.playtest, each, look)).toList();
      play(series);
      IntStream.range(0, next.size())
          .forEach(
              at -> variants.add(new Variant(next.get(at).settings, series.get(at).report(began))));
    }
    return new Answers(null, variants, null, null, Variant.conclusions(variants));
  }

  void play(List<Series> series) {
    Series.play(series, venue, progress);
  }

  private static Waiting prepare(
      Playtest playtest,
      Map<String, String> values,
      Function<Map<String, String>, Game> underSettings) {
    Map<String, String> settings = new LinkedHashMap<>(values);
    settings.keySet().retainAll(playtest.game().rulebook().settings().keySet());
    Game game =
        settings.isEmpty()
            ? playtest.game()
            : Variation.refusing(() -> underSettings.apply(settings));
    List<Seat> seats = playtest.seats();
    Map<String, Object> shown = new LinkedHashMap<>();
    for (Map.Entry<String, String> value : values.entrySet()) {
      Setting setting = game.rulebook().settings().get(value.getKey());
      seats = setting == null ? seats(game, seats, value.getValue()) : seats;
      shown.put(value.getKey(), setting == null ? seats.size() : setting.value());
    }
    Conditions conditions = playtest.conditions().seating(seats);
    return new Waiting(
        shown,
        settings.isEmpty()
            ? playtest.with(conditions)
            : new Playtest(game, seats, conditions.seed()));
  }

  private static List<Seat> seats(Game game, List<Seat> given, String typed) {
    if (Set.copyOf(given).size() > 1) {
      throw Variation.refusal("to vary their number, the players must be of one level");
    }
    int least = game.minPlayers();
    int most = game.maxPlayers();
    return Collections.nCopies(
        Scalars.number(typed)
            .filter(count -> count >= least && count <= most)
            .orElseThrow(
                () ->
                    Variation.refusal(
                        "this board is for %s players, not %s"
                            .formatted(
                                least == most ? least : least + " to " + most,
                                Findings.quoted(typed)))),
        given.get(0));
  }
}
