package ruleboard.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import ruleboard.facts.Lasting;

/**
 * A session's facts of one class, in the order in which rules meet them: built-in lasting facts by
 * rank, and others as they came. Engines read the array as it is.
 */
public final class Bag {
  /** How long the facts of a class live. */
  enum Life {
    PHASE,
    QUESTION,
    OUTCOME,
    BUILT_IN,
    DECLARED,
    FLEETING
  }

  public final int index;
  public Held[] facts = new Held[4];
  public int size;

  final Life life;

  /** Whether a fact has come or changed since the last {@link #sort}. */
  boolean unsorted;

  private long arrivals;

  Bag(int index, Life life) {
    this.index = index;
    this.life = life;
  }

  void add(Held held) {
    if (size == facts.length) {
      facts = Arrays.copyOf(facts, 2 * size);
    }
    held.order = life == Life.BUILT_IN ? ((Lasting) held.fact).rank() : arrivals++;
    int at = size++;
    for (; at > 0 && facts[at - 1].order > held.order; at--) {
      facts[at] = facts[at - 1];
    }
    facts[at] = held;
    unsorted = true;
  }

  @SuppressWarnings("ReferenceEquality") // Two facts may be alike.
  void remove(Held held) {
    int at = size - 1;
    while (facts[at] != held) {
      at--;
    }
    if (at < --size) {
      System.arraycopy(facts, at + 1, facts, at, size - at);
    }
  }

  void sort(Comparator<Object> order) {
    if (unsorted && size > 1) {
      Arrays.sort(facts, 0, size, (one, other) -> order.compare(one.fact, other.fact));
      for (int at = 0; at < size; at++) {
        facts[at].order = arrivals++;
      }
    }
    unsorted = false;
  }

  List<Held> all() {
    return List.of(Arrays.copyOf(facts, size));
  }
}
