package ruleboard.rules.compiled;

import java.util.Arrays;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.rules.Bag;
import ruleboard.rules.Held;

/** A fact in a {@link CompiledEngine}, with the times at which its properties last changed. */
public final class Handle extends Held implements FactHandle {
  private static final long[] NO_CHANGES = {};

  /** The time of a fact that has gone, which makes it touched ever after. */
  private static final long GONE = Long.MAX_VALUE;

  private long born;
  private long changed;
  private long firstMask;
  private long firstTime;

  /** Pairs of a mask and a time, one for each further way in which the fact has been modified. */
  private long[] others = NO_CHANGES;

  Handle(Object fact, Bag bag, long now) {
    super(fact, bag);
    born = now;
    changed = now;
  }

  /** Whether the fact has come or gone since a time, or one of some properties has been set. */
  public boolean isTouched(long since, long properties) {
    return changed > since && (born > since || isSet(since, properties));
  }

  private boolean isSet(long since, long properties) {
    if (firstTime > since && (firstMask & properties) != 0) {
      return true;
    }
    for (int at = 0; at < others.length; at += 2) {
      if (others[at + 1] > since && (others[at] & properties) != 0) {
        return true;
      }
    }
    return false;
  }

  void modify(long properties, long now) {
    changed = now;
    if (firstMask == 0 || firstMask == properties) {
      firstMask = properties;
      firstTime = now;
      return;
    }
    int at = 0;
    while (at < others.length && others[at] != properties && others[at] != 0) {
      at += 2;
    }
    if (at == others.length) {
      others = Arrays.copyOf(others, at + 6);
    }
    others[at] = properties;
    others[at + 1] = now;
  }

  /** Takes another fact, as if it had just come. */
  void revive(Object other, long now) {
    fact = other;
    born = now;
    changed = now;
  }

  void delete() {
    born = GONE;
    changed = GONE;
  }

  @Override
  public boolean isValid() {
    return born != GONE;
  }

  @Override
  public Object getObject() {
    return fact;
  }

  @Override
  public boolean isNegated() {
    return false;
  }

  @Override
  public boolean isEvent() {
    return false;
  }

  @Override
  public long getId() {
    return born;
  }

  @Override
  public long getRecency() {
    return changed;
  }

  @Override
  public <K> K as(Class<K> type) {
    return type.cast(fact);
  }

  @Override
  public String toExternalForm() {
    return String.valueOf(born);
  }
}
