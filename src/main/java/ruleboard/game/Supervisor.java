package ruleboard.game;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import ruleboard.facts.RuleFaultException;

/**
 * Runs work on a thread of its own, and walks away from that if a rule spins or begins to end Java.
 * The caller gets the rule's fault, and can still write its reports.
 */
public final class Supervisor {
  private static final ExecutorService WORKERS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "ruleboard-rules");
            thread.setDaemon(true);
            return thread;
          });
  private static final Set<CompletableFuture<?>> WAITING =
      Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
  private static volatile boolean lostThread;

  private Supervisor() {}

  public static void run(Runnable work) {
    call(
        () -> {
          work.run();
          return true;
        });
  }

  public static <T> T call(Supplier<T> work) {
    return begin(work).get();
  }

  /** Begins work beside the caller's own, and gives what waits for its result. */
  public static <T> Supplier<T> begin(Supplier<T> work) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(work, WORKERS);
    return () -> await(result);
  }

  @SuppressWarnings("CollectionUndefinedEquality") // The set goes by identity.
  private static <T> T await(CompletableFuture<T> result) {
    WAITING.add(result);
    try {
      return result.join();
    } catch (CompletionException failed) {
      if (failed.getCause() instanceof Error error) {
        throw error;
      }
      throw failed.getCause() instanceof RuntimeException thrown ? thrown : failed;
    } finally {
      WAITING.remove(result);
    }
  }

  /** Gives up all work under way, with a fault, and tells whether there was any. */
  public static boolean abandon(RuleFaultException fault) {
    boolean any = false;
    for (CompletableFuture<?> result : WAITING.toArray(new CompletableFuture<?>[0])) {
      lostThread = true;
      any |= result.completeExceptionally(fault);
    }
    return any;
  }

  /** Whether a thread was left to a rule, so that the process must be halted. */
  public static boolean hasLostThread() {
    return lostThread;
  }
}
