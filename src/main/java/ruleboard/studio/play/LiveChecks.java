package ruleboard.studio.play;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import ruleboard.pages.Feed;
import ruleboard.studio.worker.BoardVersion;
import ruleboard.studio.worker.CheckReport;
import ruleboard.studio.worker.StudioRules;
import ruleboard.worker.Remark;
import ruleboard.worker.RulesFailure;
import ruleboard.worker.Threads;

/** Compiles the rules and checks the board after each change, without holding up the redraw. */
public final class LiveChecks implements AutoCloseable {
  /** A check cannot be stopped, so it waits for a pause in the painting. */
  private static final Duration PAUSE = Duration.ofMillis(400);

  record View(boolean busy, List<Remark> remarks, List<Integer> fewestRegisters) {}

  private final StudioRules rules;
  private final Feed feed;
  private final ExecutorService compiler = Threads.newestOnly("compile");
  private final ExecutorService checker = Threads.newestOnly("check");
  private @Nullable BoardVersion latest;

  public LiveChecks(StudioRules rules, Feed feed) {
    this.rules = rules;
    this.feed = feed;
    clear();
  }

  public synchronized void clear() {
    latest = null;
    feed.publish("checks", new View(false, List.of(), List.of()));
  }

  public synchronized void start(ValidBoard subject) {
    latest = subject.edition();
    feed.publish("checks", new View(true, List.of(), List.of()));
    compiler.execute(() -> compile(subject));
  }

  @Override
  public void close() {
    compiler.shutdownNow();
    checker.shutdownNow();
  }

  private void compile(ValidBoard subject) {
    BoardVersion edition = subject.edition();
    try {
      rules.call(StudioRules.Task.COMPILE, edition, true, Integer.class);
      checker.execute(() -> check(edition));
    } catch (RulesFailure failure) {
      finish(edition, failure.remarks(), List.of());
    }
  }

  private void check(BoardVersion edition) {
    try {
      Thread.sleep(PAUSE.toMillis());
      if (isLatest(edition)) {
        CheckReport found = rules.call(StudioRules.Task.CHECK, edition, true, CheckReport.class);
        finish(edition, found.remarks(), found.fewestRegisters());
      }
    } catch (RulesFailure failure) {
      finish(edition, failure.remarks(), List.of());
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized boolean isLatest(BoardVersion edition) {
    return edition.equals(latest);
  }

  private synchronized void finish(
      BoardVersion edition, List<Remark> remarks, List<Integer> fewest) {
    if (isLatest(edition)) {
      feed.publish("checks", new View(false, remarks, fewest));
    }
  }

  /** Stops the check under way. The next edit starts another. */
  public void cancel() {
    synchronized (this) {
      latest = null;
      feed.publish(
          "checks",
          new View(
              false,
              List.of(
                  new Remark(
                      "note",
                      "",
                      0,
                      0,
                      "the check was cancelled, so this board is not checked",
                      "",
                      null)),
              List.of()));
    }
    rules.abandon(StudioRules.Task.CHECK);
  }
}
