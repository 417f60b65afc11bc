package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the idle runners of one engine. Threads mostly have a shelf each, so they do not wait for
 * each other.
 */
final class RunnerPool {
  private static final int SHELVES = 32;

  private final Supplier<Runner> maker;
  private final AtomicReferenceArray<@Nullable Deque<Runner>> shelves =
      new AtomicReferenceArray<>(SHELVES);

  RunnerPool(Supplier<Runner> maker) {
    this.maker = maker;
  }

  Runner take() {
    Deque<Runner> shelf = shelf();
    Runner idle;
    synchronized (shelf) {
      idle = shelf.pollLast();
    }
    return idle == null ? maker.get() : idle;
  }

  void giveBack(Runner runner) {
    if (runner.clear()) {
      Deque<Runner> shelf = shelf();
      synchronized (shelf) {
        shelf.addLast(runner);
      }
    }
  }

  private Deque<Runner> shelf() {
    int place = (int) (Thread.currentThread().getId() % SHELVES);
    // Its own thread makes each, so that two never share a cache line.
    if (shelves.get(place) == null) {
      shelves.compareAndSet(place, null, new ArrayDeque<>(64));
    }
    return requireNonNull(shelves.get(place));
  }
}
