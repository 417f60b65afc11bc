package ruleboard.analysis.playtest;

import java.util.concurrent.atomic.AtomicInteger;

/** How far a playtest has come, and the way to stop it. Any thread may use it. */
public final class Progress {
  private final AtomicInteger played = new AtomicInteger();
  private final AtomicInteger planned = new AtomicInteger();
  private volatile String stage = "Playing";
  private volatile boolean cancelled;

  /** The games that are over. In a comparison, a game under both rule sets counts once. */
  public int played() {
    return played.get();
  }

  /** Drops the games under way, so that the run reports those that are over. */
  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** The games that have been ordered so far. More may follow. */
  public int planned() {
    return planned.get();
  }

  public void plan(int more) {
    planned.addAndGet(more);
  }

  /** What is being done, in a word or two. */
  public String stage() {
    return stage;
  }

  public void begin(String next) {
    stage = next;
  }

  public void add(int games) {
    played.addAndGet(games);
  }
}
