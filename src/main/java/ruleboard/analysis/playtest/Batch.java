package ruleboard.analysis.playtest;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shares numbered games out among threads, each of which keeps a sum of its own. */
final class Batch {
  /** Adds the numbered game to a sum, and tells whether it was played to its end. */
  interface Work<T> {
    boolean play(T sum, int index);
  }

  private final int games;
  private final Progress progress;
  private final AtomicLong next = new AtomicLong();
  private @Nullable Throwable failure;
  private volatile int failedAt = Integer.MAX_VALUE;

  private Batch(int games, Progress progress) {
    this.games = games;
    this.progress = progress;
  }

  /** Gives each thread's sum. If games fail, the failure of the first of them is thrown. */
  static <T> List<T> run(
      int games, int threads, Progress progress, Supplier<T> empty, Work<T> work) {
    Batch batch = new Batch(games, progress);
    List<T> sums = Stream.generate(empty).limit(Math.max(1, Math.min(threads, games))).toList();
    List<Thread> workers =
        sums.stream()
            .map(sum -> new Thread(() -> batch.work(sum, work), "ruleboard-playtest"))
            .toList();
    workers.forEach(Thread::start);
    workers.forEach(batch::await);
    batch.rethrow();
    return sums;
  }

  private <T> void work(T sum, Work<T> work) {
    for (long index = next.getAndIncrement();
        index < Math.min(games, failedAt) && !progress.isCancelled();
        index = next.getAndIncrement()) {
      try {
        if (work.play(sum, (int) index)) {
          progress.add(1);
        }
      } catch (RuntimeException | Error thrown) {
        fail((int) index, thrown);
      }
    }
  }

  private synchronized void fail(int index, Throwable thrown) {
    if (index < failedAt) {
      failedAt = index;
      failure = thrown;
    }
  }

  private synchronized void rethrow() {
    if (failure instanceof RuntimeException thrown) {
      throw thrown;
    }
    if (failure instanceof Error thrown) {
      throw thrown;
    }
  }

  private void await(Thread worker) {
    boolean interrupted = false;
    while (worker.isAlive()) {
      try {
        worker.join();
      } catch (InterruptedException stop) {
        interrupted = true;
        progress.cancel();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
