package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.RuleFaultException;

/**
 * Notices a phase that does not come back. Java cannot stop such a thread, so all that can be done
 * is to name the rule to whoever may end the process.
 */
public final class Watchdog {
  static final int PATIENCE_SECONDS = 5;
  private static final int LOOKS_A_SECOND = 4;

  private static final Set<Post> POSTS = Collections.newSetFromMap(new WeakHashMap<>());
  private static volatile @Nullable Consumer<RuleFaultException> handler;

  private Watchdog() {}

  /** Starts watching every session, or changes who is told. */
  public static synchronized void start(Consumer<RuleFaultException> onStuck) {
    if (handler == null) {
      Thread thread = new Thread(Watchdog::watch, "ruleboard-watchdog");
      thread.setDaemon(true);
      thread.start();
    }
    handler = onStuck;
  }

  static synchronized Post post(Function<Thread, RuleFaultException> blame) {
    Post post = new Post(blame);
    POSTS.add(post);
    return post;
  }

  private static synchronized List<Post> posts() {
    return List.copyOf(POSTS);
  }

  // It counts its own looks rather than the clock, so a machine that sleeps raises no alarm.
  private static void watch() {
    try {
      while (true) {
        Thread.sleep(1000 / LOOKS_A_SECOND);
        posts().forEach(Post::look);
      }
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }

  /** Where one session says what it is doing. */
  static final class Post {
    private final Function<Thread, RuleFaultException> blame;
    private final AtomicReference<@Nullable Thread> worker = new AtomicReference<>();
    private int begun;
    private int begunAtLastLook;
    private int looks;

    private Post(Function<Thread, RuleFaultException> blame) {
      this.blame = blame;
    }

    void begin() {
      begun++;
      worker.lazySet(Thread.currentThread());
    }

    void end() {
      worker.lazySet(null);
    }

    private void look() {
      Thread thread = worker.get();
      looks = thread != null && begun == begunAtLastLook ? looks + 1 : 0;
      begunAtLastLook = begun;
      if (thread != null && looks == PATIENCE_SECONDS * LOOKS_A_SECOND) {
        requireNonNull(handler).accept(blame.apply(thread));
      }
    }
  }
}
