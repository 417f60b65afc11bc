package ruleboard.rules.compiled;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.rules.Firings;
import ruleboard.rules.Watchdog;
import ruleboard.rules.drools.Blame;
import ruleboard.rules.drools.DroolsRules;

/**
 * The last pattern of a rule, with the values that those before it have bound. A {@link Deferring}
 * fact keeps it, and may make it on any thread, long after its session has moved on.
 */
public abstract class DeferredTest implements Predicate<Object> {
  /** Lets the watchdog see a test that spins, as it sees a phase. */
  private static final class Watch {
    private @Nullable DeferredTest running;
    private final Watchdog.Post post =
        Watchdog.post(
            (stack, what) -> requireNonNull(running).blame().stuck(stack, what), fault -> {});
  }

  private static final ThreadLocal<Watch> WATCH = ThreadLocal.withInitial(Watch::new);

  private final DroolsRules rules;
  private final int rule;
  private final Phase phase;

  protected DeferredTest(CompiledEngine engine, int rule) {
    rules = engine.rules.source;
    phase = (Phase) engine.phase.fact;
    this.rule = rule;
  }

  protected abstract boolean holds(Object item) throws Exception;

  @Override
  public final boolean test(Object item) {
    Watch watch = WATCH.get();
    watch.running = this;
    watch.post.begin();
    try {
      return holds(item);
    } catch (Exception | StackOverflowError | AssertionError failure) {
      throw blame().failed(failure);
    } finally {
      watch.post.end();
    }
  }

  private Blame blame() {
    return rules.blame(Firings.NONE, rule, phase);
  }
}
