package ruleboard.studio.worker;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.study.Answers;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.study.Inquiry;
import ruleboard.analysis.tune.Brief;
import ruleboard.analysis.tune.Edit;
import ruleboard.analysis.tune.Goals;
import ruleboard.analysis.tune.Logbook;
import ruleboard.analysis.tune.Tuned;
import ruleboard.analysis.tune.Tuner;
import ruleboard.board.Board;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.EngineChoice;
import ruleboard.picture.HeatMap;
import ruleboard.picture.SvgPicture;
import ruleboard.picture.report.DrawnSheet;
import ruleboard.picture.report.Sheets;
import ruleboard.worker.Threads;

/** The playtests and searches of the child process. */
public final class PlaytestRunner {
  private static final Duration REPORT_EVERY = Duration.ofMillis(200);

  /** What the bots are to find out. */
  public enum Ask {
    PLAYTEST,
    VARY,
    SKILL,
    DENY,
    TUNE
  }

  /**
   * What the page asks for.
   *
   * @param games 0 for as many as it takes to tell
   * @param about the choice to deny, or what to vary with semicolons between
   * @param length a search's goal for the median length, or empty
   */
  public record Wish(
      Ask ask,
      int games,
      int players,
      long seed,
      double tolerance,
      String about,
      boolean fair,
      String length) {}

  /** Runs are numbered, so that a cancel cannot miss its own or hit the next. */
  public record Order(int run, Wish wish) {}

  /** How far a run has come. */
  public record Headway(String stage, int played, int planned) {}

  /**
   * What a run found, as the page shows it.
   *
   * @param findings the playtest of the board on view, if there was one
   * @param edits the changes that a search proposes
   */
  public record Result(
      int games,
      double seconds,
      boolean stopped,
      List<String> verdict,
      List<DrawnSheet> sheets,
      List<Edit> edits,
      @Nullable Figures findings) {}

  /**
   * The figures of one playtest.
   *
   * @param heat an SVG layer for each figure by square
   * @param examples the seeds of games that are worth a look
   */
  public record Figures(
      List<String> players,
      List<Share> results,
      String turnUnit,
      Report.Length turns,
      Map<String, Double> deaths,
      Map<String, Double> damage,
      List<DrawnSheet> sheets,
      Map<String, String> heat,
      Map<String, Long> examples) {}

  private final Map<Integer, Progress> runs = new ConcurrentHashMap<>();

  /** What a search that was cancelled goes on from. */
  private volatile String logbook = "";

  Result run(BoardVersion edition, Game game, Order order, Consumer<Object> onProgress) {
    Progress progress = progressOf(order.run());
    ExecutorService reporter =
        Threads.every(
            REPORT_EVERY,
            "progress",
            () ->
                onProgress.accept(
                    new Headway(progress.stage(), progress.played(), progress.planned())));
    try (Venue venue = Venue.onThreads(Runtime.getRuntime().availableProcessors())) {
      return order.wish().ask() == Ask.TUNE
          ? tune(edition, order.wish(), venue, progress)
          : ask(edition, game.forLongWork(), order.wish(), venue, progress);
    } finally {
      reporter.shutdownNow();
      runs.remove(order.run());
    }
  }

  boolean cancel(int run) {
    progressOf(run).cancel();
    return true;
  }

  private static Result ask(
      BoardVersion edition, Game game, Wish wish, Venue venue, Progress progress) {
    long began = System.nanoTime();
    Playtest playtest =
        new Playtest(game, Collections.nCopies(wish.players(), Seat.BOT), wish.seed());
    Inquiry inquiry =
        new Inquiry(
            venue,
            Extent.of(wish.games() == 0 ? null : wish.games()),
            Look.only(wish.tolerance()),
            progress);
    Answers answers =
        wish.ask() == Ask.VARY
            ? inquiry.vary(
                playtest,
                List.of(wish.about().split(";")),
                settings ->
                    Game.of(edition.read(edition.options().withSettings(settings))).forLongWork())
            : inquiry.ask(
                playtest, wish.ask() == Ask.SKILL, wish.ask() == Ask.DENY ? wish.about() : null);
    Report report = answers.report();
    return new Result(
        progress.played(),
        (System.nanoTime() - began) / 1e9,
        progress.isCancelled(),
        Stream.concat(
                answers.conclusions().stream(),
                report == null ? Stream.empty() : report.verdict().stream())
            .toList(),
        DrawnSheet.allOf(Sheets.ofQuestions(answers)),
        List.of(),
        report == null ? null : figuresOf(game.board(), report));
  }

  private Result tune(BoardVersion edition, Wish wish, Venue venue, Progress progress) {
    long began = System.nanoTime();
    Goals.Length length = wish.length().isBlank() ? null : Goals.Length.parse(wish.length());
    Brief brief =
        new Brief(
            edition.read(),
            edition.options(),
            EngineChoice.AUTO,
            wish.about().isBlank() ? List.of() : List.of(wish.about().split(";")),
            new Goals(wish.fair() || length == null, Look.only(wish.tolerance()), length),
            new Conditions(Collections.nCopies(wish.players(), Seat.BOT), wish.seed()),
            Brief.USUAL_MINUTES);
    Logbook book = new Logbook(logbook, text -> logbook = text);
    Tuned tuned = new Tuner(brief).run(venue, book, progress);
    logbook = "";
    if (progress.isCancelled()) {
      book.save();
    }
    return new Result(
        progress.played(),
        (System.nanoTime() - began) / 1e9,
        progress.isCancelled(),
        tuned.verdict(),
        DrawnSheet.allOf(List.of(Sheets.beforeAndAfter(tuned))),
        tuned.edits(),
        null);
  }

  private static Figures figuresOf(Board board, Report report) {
    Map<String, String> heat = new LinkedHashMap<>();
    report
        .heatMaps()
        .forEach(
            (label, values) ->
                heat.put(label, SvgPicture.heatLayer(board, new HeatMap(label, values))));
    return new Figures(
        report.players(),
        report.results(),
        report.turnUnit(),
        report.turns(),
        report.deaths().byCause(),
        report.damage().byCause(),
        DrawnSheet.allOf(Sheets.ofCloseLook(report)),
        heat,
        report.examples());
  }

  private Progress progressOf(int run) {
    return runs.computeIfAbsent(run, unused -> new Progress());
  }
}
