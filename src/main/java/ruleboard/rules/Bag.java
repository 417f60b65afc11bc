package ruleboard.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;

/**
 * A session's facts of one class, in the order in which rules meet them: built-in lasting facts by
 * rank, and others as they came. They are linked, since most bags hold one or two, and a loop over
 * an array costs more to begin than that.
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
  public @Nullable Held first;
  public int size;

  final Life life;
  @Nullable Held last;

  /** Whether a fact has come or changed since the last {@link #sort}. */
  boolean unsorted;

  private long arrivals;

  Bag(int index, Life life) {
    this.index = index;
    this.life = life;
  }

  void add(Held held) {
    held.order = life == Life.BUILT_IN ? ((Lasting) held.fact).rank() : arrivals++;
    unsorted = true;
    if (size == 0) {
      held.next = null;
      held.previous = null;
      holdOnly(held);
      return;
    }
    Held before = last;
    Held after = null;
    while (before != null && before.order > held.order) {
      after = before;
      before = before.previous;
    }
    link(before, held);
    link(held, after);
    size++;
  }

  void remove(Held held) {
    link(held.previous, held.next);
    size--;
  }

  void holdOnly(Held held) {
    first = held;
    last = held;
    size = 1;
  }

  void clear() {
    first = null;
    last = null;
    size = 0;
  }

  /** Tells whether any fact has moved. */
  boolean sort(Comparator<Object> order) {
    boolean moves = unsorted && size > 1 && !isInOrder(order);
    if (moves) {
      List<Held> all = all();
      all.sort((one, other) -> order.compare(one.fact, other.fact));
      clear();
      all.forEach(this::add);
    }
    unsorted = false;
    return moves;
  }

  /** A list of its own, which later changes leave as it is. */
  List<Held> all() {
    List<Held> all = new ArrayList<>(size);
    for (Held held = first; held != null; held = held.next) {
      all.add(held);
    }
    return all;
  }

  private boolean isInOrder(Comparator<Object> order) {
    for (Held held = first; held != null && held.next != null; held = held.next) {
      if (order.compare(held.fact, held.next.fact) > 0) {
        return false;
      }
    }
    return true;
  }

  private void link(@Nullable Held before, @Nullable Held after) {
    if (before == null) {
      first = after;
    } else {
      before.next = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previous = before;
    }
  }
}
