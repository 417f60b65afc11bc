package ruleboard.lsp.check;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import ruleboard.worker.Threads;

/** Files that wait for one kind of check. A thread takes them in turn, and none waits twice. */
final class Backlog {
  private final Deque<Path> waiting = new ArrayDeque<>();

  Backlog(String name, Consumer<Path> check) {
    Threads.start(
        name,
        () -> {
          try {
            while (true) {
              attempt(check, next());
            }
          } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
          }
        });
  }

  synchronized void addFirst(Path unit) {
    waiting.remove(unit);
    waiting.addFirst(unit);
    notifyAll();
  }

  synchronized void addLast(Path unit) {
    if (!waiting.contains(unit)) {
      waiting.addLast(unit);
      notifyAll();
    }
  }

  private synchronized Path next() throws InterruptedException {
    while (waiting.isEmpty()) {
      wait();
    }
    return waiting.removeFirst();
  }

  private static void attempt(Consumer<Path> check, Path unit) {
    try {
      check.accept(unit);
    } catch (RuntimeException | StackOverflowError error) {
      System.err.println("ruleboard: internal error in " + unit + ": " + error);
    }
  }
}
