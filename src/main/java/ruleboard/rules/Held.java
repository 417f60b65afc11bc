package ruleboard.rules;

import org.jspecify.annotations.Nullable;

/** A fact while a session holds it. An engine extends this with what it needs to know. */
public class Held {
  /** Only the holder of the phase is ever given another. */
  public Object fact;

  public final Bag bag;

  /** The next in its bag. Only the bag sets it. */
  public @Nullable Held next;

  @Nullable Held previous;

  /** Orders the facts of one bag. */
  long order;

  protected Held(Object fact, Bag bag) {
    this.fact = fact;
    this.bag = bag;
  }

  /** The order in which rules meet two facts. */
  public static int compare(Held one, Held other) {
    return one.bag.index == other.bag.index
        ? Long.compare(one.order, other.order)
        : Integer.compare(one.bag.index, other.bag.index);
  }
}
