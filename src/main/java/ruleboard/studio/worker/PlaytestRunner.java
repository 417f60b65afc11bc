package ruleboard.studio.worker;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Share;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.picture.HeatMap;
import ruleboard.picture.SvgPicture;
import ruleboard.studio.common.Threads;

/** The playtests of the child process. */
public final class PlaytestRunner {
  private static final Duration REPORT_EVERY = Duration.ofMillis(200);

  /**
   * A playtest by bots. Runs are numbered, so that a cancel cannot miss its own or hit the next.
   */
  public record Order(int run, int games, int players, long seed) {}

  /**
   * What a playtest found, as the page shows it.
   *
   * @param heat an SVG layer for each figure by square
   * @param examples the seeds of games that are worth a look
   */
  public record Result(
      int games,
      List<String> players,
      double seconds,
      List<String> verdict,
      List<Share> results,
      String turnUnit,
      Report.Length turns,
      Map<String, Double> deaths,
      Map<String, Double> damage,
      Map<String, String> heat,
      Map<String, Long> examples) {}

  private final Map<Integer, Progress> runs = new ConcurrentHashMap<>();

  Result run(Game game, Order order, Consumer<Object> onProgress) {
    Progress progress = progressOf(order.run());
    ExecutorService reporter =
        Threads.every(REPORT_EVERY, "progress", () -> onProgress.accept(progress.played()));
    try {
      Report report =
          new Playtest(
                  game.forLongWork(), Collections.nCopies(order.players(), Seat.BOT), order.seed())
              .run(order.games(), Runtime.getRuntime().availableProcessors(), progress);
      Map<String, String> heat = new LinkedHashMap<>();
      report
          .heatMaps()
          .forEach(
              (label, values) ->
                  heat.put(label, SvgPicture.heatLayer(game.board(), new HeatMap(label, values))));
      return new Result(
          report.games(),
          report.players(),
          report.seconds(),
          report.verdict(),
          report.results(),
          report.turnUnit(),
          report.turns(),
          report.deaths().byCause(),
          report.damage().byCause(),
          heat,
          report.examples());
    } finally {
      reporter.shutdownNow();
      runs.remove(order.run());
    }
  }

  boolean cancel(int run) {
    progressOf(run).cancel();
    return true;
  }

  private Progress progressOf(int run) {
    return runs.computeIfAbsent(run, unused -> new Progress());
  }
}
