package ruleboard.rules.load;

import java.util.concurrent.CompletableFuture;
import ruleboard.rules.drools.RuleCompiler;

/**
 * Wakes Drools' compilers on a spare core, while a command reads its arguments and its board. Most
 * of a first compilation is the loading of their classes.
 */
public final class WarmUp {
  private static volatile CompletableFuture<?> done = CompletableFuture.completedFuture(true);

  private WarmUp() {}

  /** Call it before any rules are loaded. */
  public static void start() {
    if (Runtime.getRuntime().availableProcessors() > 1) {
      done = CompletableFuture.runAsync(RuleCompiler::rehearse, WarmUp::inBackground);
    }
  }

  /** Two threads that initialize the same classes can lock each other, so real work waits. */
  static void await() {
    done.join();
  }

  private static void inBackground(Runnable work) {
    Thread thread = new Thread(work, "ruleboard-warm-up");
    thread.setDaemon(true);
    thread.start();
  }
}
