package ruleboard.rules.compiled;

import java.util.Arrays;

/**
 * The facts that went into one result of an {@code accumulate}. Drools fires again when they
 * change, even if the result does not.
 */
public final class Inputs {
  private static final Handle[] NO_FACTS = {};
  private static final long[] NO_MASKS = {};

  private Handle[] facts = NO_FACTS;
  private long[] masks = NO_MASKS;
  private int size;

  public void add(Handle fact, long properties) {
    if (size == facts.length) {
      facts = Arrays.copyOf(facts, 2 * size + 8);
      masks = Arrays.copyOf(masks, 2 * size + 8);
    }
    facts[size] = fact;
    masks[size++] = properties;
  }

  public void addAll(Inputs inner) {
    for (int at = 0; at < inner.size; at++) {
      add(inner.facts[at], inner.masks[at]);
    }
  }

  boolean isTouched(long since) {
    for (int at = 0; at < size; at++) {
      if (facts[at].isTouched(since, masks[at])) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether both have the same facts. Their order can change between phases, and does not count.
   */
  boolean hasFactsOf(Inputs other) {
    return size == other.size
        && (Arrays.equals(facts, 0, size, other.facts, 0, size)
            || Arrays.equals(ids(), other.ids()));
  }

  private long[] ids() {
    return Arrays.stream(facts, 0, size).mapToLong(Handle::getId).sorted().toArray();
  }
}
