package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.RuleFaultException;

/**
 * Notices a phase that does not come back, because a rule spins or has begun to end Java. Java
 * cannot stop such a thread, so all that can be done is to name the rule to whoever may end the
 * process.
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
      Runtime.getRuntime().addShutdownHook(new Thread(Watchdog::holdBackExit));
    }
    handler = onStuck;
  }

  /** Whether a rule has begun to end Java, so that only {@code halt} can end it now. */
  public static boolean isEndedByRule() {
    return posts().stream().anyMatch(post -> isExiting(post.worker.get()));
  }

  /** Leaves it to the handler to end the process, with another status than the rule's. */
  private static void holdBackExit() {
    while (isEndedByRule()) {
      LockSupport.park();
    }
  }

  private static boolean isExiting(@Nullable Thread thread) {
    return thread != null
        && Stream.of(thread.getStackTrace())
            .anyMatch(
                frame ->
                    frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
  }

  /**
   * A post for one session.
   *
   * @param blame words the fault of a stack, given what its thread does
   * @param onRunaway is told of that fault, and of null should the thread come back after all
   */
  public static synchronized Post post(
      BiFunction<StackTraceElement[], String, RuleFaultException> blame,
      Consumer<@Nullable RuleFaultException> onRunaway) {
    Post post = new Post(blame, onRunaway);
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
  public static final class Post {
    private final BiFunction<StackTraceElement[], String, RuleFaultException> blame;
    private final Consumer<@Nullable RuleFaultException> onRunaway;
    private boolean reported;
    private final AtomicReference<@Nullable Thread> worker = new AtomicReference<>();
    private int begun;
    private int begunAtLastLook;
    private int looks;

    private Post(
        BiFunction<StackTraceElement[], String, RuleFaultException> blame,
        Consumer<@Nullable RuleFaultException> onRunaway) {
      this.onRunaway = onRunaway;
      this.blame = blame;
    }

    public void begin() {
      begun++;
      worker.lazySet(Thread.currentThread());
    }

    /** More work follows at once, with a patience of its own. */
    void goOn() {
      begun++;
    }

    public void end() {
      worker.lazySet(null);
    }

    private void look() {
      Thread thread = worker.get();
      looks = thread != null && begun == begunAtLastLook ? looks + 1 : 0;
      begunAtLastLook = begun;
      if (looks == 0 && reported) {
        reported = false;
        onRunaway.accept(null);
      } else if (thread != null
          && looks > 0
          && !reported
          && (isExiting(thread) || looks >= PATIENCE_SECONDS * LOOKS_A_SECOND)) {
        reported = true;
        RuleFaultException fault =
            blame.apply(
                thread.getStackTrace(),
                isExiting(thread)
                    ? "tried to end Java"
                    : "did not return within " + PATIENCE_SECONDS + " s");
        onRunaway.accept(fault);
        requireNonNull(handler).accept(fault);
      }
    }
  }
}
