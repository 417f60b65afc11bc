package ruleboard.worker;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Background threads, none of which keeps the process alive. */
public final class Threads {
  private Threads() {}

  public static void start(String name, Runnable work) {
    named(name).newThread(work).start();
  }

  public static ExecutorService inOrder(String name) {
    return Executors.newSingleThreadExecutor(named(name));
  }

  /** Runs one task at a time. Of those that wait, only the newest is kept. */
  public static ExecutorService newestOnly(String name) {
    return new ThreadPoolExecutor(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(1),
        named(name),
        new ThreadPoolExecutor.DiscardOldestPolicy());
  }

  /** Repeats a task until the result is shut down. */
  @SuppressWarnings("FutureReturnValueIgnored") // It has no result, and reports its own errors.
  public static ExecutorService every(Duration pause, String name, Runnable task) {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(named(name));

    timer.scheduleWithFixedDelay(
        () -> runOrReport(task), pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    return timer;
  }

  /** A timer would swallow the error, and never run the task again. */
  private static void runOrReport(Runnable task) {
    try {
      task.run();
    } catch (RuntimeException error) {
      System.err.println("ruleboard: internal error: " + error);
    }
  }

  private static ThreadFactory named(String name) {
    return work -> {
      Thread thread = new Thread(work, "ruleboard-" + name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
