package ruleboard.cli.analyse;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import ruleboard.analysis.playtest.Progress;
import ruleboard.cli.common.Terminal;
import ruleboard.text.Texts;
import ruleboard.text.Words;

/** Shows a playtest's progress on a terminal, and has Ctrl-C wait until the report is out. */
final class LongRun implements AutoCloseable {
  private static final int REDRAW_MILLIS = 200;
  private static final int WIDTH = 78;
  private static final int STAGE = 16;
  private static final int REPORT_SECONDS = 30;

  private final Terminal terminal;
  private final Progress progress;

  private final CountDownLatch played = new CountDownLatch(1);
  private final CountDownLatch reported = new CountDownLatch(1);
  private final Thread onInterrupt = new Thread(this::stopEarly);
  private final Thread painter = new Thread(this::paint);

  LongRun(Terminal terminal, Progress progress) {
    this.terminal = terminal;
    this.progress = progress;

    Runtime.getRuntime().addShutdownHook(onInterrupt);
    if (terminal.interactive()) {
      painter.start();
    }
  }

  /** Takes the bar away, so that the report can be printed. */
  void finish() {
    clearBar();
    if (progress.isCancelled()) {
      terminal
          .rawErr()
          .printf(
              "Stopped after %s of %s.%n",
              Words.number(progress.played()), Words.count(progress.planned(), "game"));
    }
  }

  @Override
  public void close() {
    clearBar();
    reported.countDown();
    if (!progress.isCancelled()) {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private void clearBar() {
    played.countDown();
    try {
      painter.join();
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }

  private void stopEarly() {
    progress.cancel();
    await(reported, TimeUnit.SECONDS.toMillis(REPORT_SECONDS));
  }

  private void paint() {
    try (ProgressBar bar =
        new ProgressBarBuilder()
            .setInitialMax(Math.max(1, progress.planned()))
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(REDRAW_MILLIS)
            .setConsumer(
                new DelegatingProgressBarConsumer(
                    line -> draw(Texts.padded(progress.stage(), STAGE) + line), WIDTH - STAGE))
            .build()) {
      while (!await(played, REDRAW_MILLIS)) {
        bar.maxHint(Math.max(1, progress.planned())).stepTo(progress.played());
      }
    }
    draw(" ".repeat(WIDTH) + "\r");
  }

  private void draw(String line) {
    terminal.rawErr().print("\r" + line);
    terminal.rawErr().flush();
  }

  private static boolean await(CountDownLatch latch, long millis) {
    try {
      return latch.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
