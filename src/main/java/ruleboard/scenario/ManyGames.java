package ruleboard.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.GameAgain;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.tune.Goals;
import ruleboard.facts.WhyNot;
import ruleboard.game.Game;
import ruleboard.game.Inquest;
import ruleboard.game.Seat;
import ruleboard.text.NearWord;
import ruleboard.text.Words;
import ruleboard.text.yaml.Scalars;

/** The games that one step has played, and the goals that later steps hold them to. */
final class ManyGames {
  private static final String TOO_FEW = "%s games are too few to tell: %s";

  private static final int GAMES_TO_EXPLAIN = 5;

  /** A goal must surely hold: it passes by luck in at most one run in twenty. */
  private static final Look LOOK = Look.only(Look.USUAL_TOLERANCE);

  private final Playtest playtest;
  private final Tally tally;
  private final Report report;

  ManyGames(Game game, int games, String players, long seed) {
    if (games < 1 || games > Extent.MOST_GAMES) {
      throw new StepFailure("a step plays 1 to " + Words.count(Extent.MOST_GAMES, "game"));
    }
    Playtest usual =
        new Playtest(
            game.forLongWork(),
            StepText.moves(players).stream().map(ManyGames::seat).toList(),
            seed);
    playtest = usual.with(usual.conditions().watchingAll());
    long began = System.nanoTime();
    tally =
        Venue.onThreads(Runtime.getRuntime().availableProcessors())
            .play(new Venue.Job(playtest, 0, games), new Progress());
    report = playtest.report(tally, LOOK, began);
  }

  boolean hasFired(String rule) {
    return report.firings().getOrDefault(rule, 0L) > 0;
  }

  /** Plays the first games again, since none of them is kept. */
  WhyNot whyNot(String rule) {
    Inquest inquest = new Inquest(playtest.game());
    int again = Math.min(GAMES_TO_EXPLAIN, report.games());
    if (hasFired(rule)) {
      return new WhyNot(
          rule,
          WhyNot.Reason.FIRED,
          playtest.game().origin(),
          List.of("It fired in these games."),
          0);
    }
    for (int index = 0; index < again; index++) {
      GameAgain.play(inquest.game(), playtest.seats(), playtest.seedOf(index), step -> {});
    }
    WhyNot found = inquest.whyNot(rule);
    List<String> sentences = new ArrayList<>(found.sentences());
    sentences.add("This is from the first " + Words.count(again, "game") + ".");
    return new WhyNot(rule, found.reason(), found.location(), sentences, found.nearness());
  }

  void expectFired(String rule, boolean expected, Supplier<String> reason) {
    if (hasFired(rule) != expected) {
      throw new StepFailure(
          expected
              ? "the rule \"%s\" has fired in none of the %s games".formatted(rule, games())
                  + reason.get()
              : "the rule \"%s\" has fired in these games".formatted(rule));
    }
  }

  void expectAllFinished() {
    if (report.unfinished() > 0) {
      throw new StepFailure(
          "%s of the %s games are unfinished; the first has the seed %s"
              .formatted(
                  Words.number(report.unfinished()), games(), report.examples().get("unfinished")));
    }
  }

  void expectWinsAtMost(double percent) {
    expectAtMost(
        percent,
        report.wins().entrySet().stream()
            .map(
                wins ->
                    Share.exact(
                        playtest.game().terms().nameOf(wins.getKey()) + " wins",
                        wins.getValue(),
                        report.games(),
                        LOOK.confidenceForBounds()))
            .toList());
  }

  void expectDrawsAtMost(double percent) {
    expectAtMost(
        percent,
        List.of(
            Share.exact("draws are", report.draws(), report.games(), LOOK.confidenceForBounds())));
  }

  void expectMedian(int least, int most) {
    if (least > most) {
      throw new StepFailure("the lower length comes first");
    }
    String found = "the median length is " + report.turns().median();
    List<Share> halves = new Goals.Length(least, most).halves(report.turns().games(), LOOK);
    if (halves.stream().anyMatch(half -> half.low() <= 0.5)) {
      throw new StepFailure(
          halves.stream().anyMatch(half -> half.high() < 0.5)
              ? found
              : TOO_FEW.formatted(games(), found));
    }
  }

  void expectEven(double points) {
    if (!Look.isTolerance(points)) {
      throw new StepFailure("a tolerance is above 0 and up to 50 points");
    }
    Fairness fairness = Fairness.of(playtest, tally, Look.only(points));
    if (fairness.shares().isEmpty()) {
      throw new StepFailure(
          fairness.sentence().isEmpty()
              ? "fairness takes two players and a winner"
              : fairness.sentence());
    }
    if (fairness.word() != Fairness.Word.EVEN) {
      throw new StepFailure(
          fairness.word() == Fairness.Word.UNEVEN
              ? fairness.sentence()
              : TOO_FEW.formatted(games(), fairness.sentence()));
    }
  }

  private void expectAtMost(double percent, List<Share> shares) {
    Share most = Collections.max(shares, Comparator.comparingInt(Share::count));
    String found =
        "%s %s of the games (%s)".formatted(most.name(), Share.percent(most.share()), most.range());
    // No number of games could show a chance to be 0, so that is asked of these games alone.
    if (percent == 0 ? most.count() > 0 : 100 * most.high() > percent) {
      throw new StepFailure(100 * most.low() > percent ? found : TOO_FEW.formatted(games(), found));
    }
  }

  private String games() {
    return Words.number(report.games());
  }

  private static Seat seat(String typed) {
    List<String> levels =
        Stream.of(Seat.values()).filter(seat -> seat != Seat.HUMAN).map(Seat::toString).toList();
    return Seat.valueOf(
        Scalars.among(typed, levels)
            .orElseThrow(
                () ->
                    new StepFailure(
                        "there is no player \"" + typed + "\"" + NearWord.hint(typed, levels)))
            .toUpperCase(Locale.ROOT));
  }
}
