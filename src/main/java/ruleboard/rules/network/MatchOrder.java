package ruleboard.rules.network;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.rules.Held;

/** Puts matches in the one order that every engine has. Drools' own depends on what came before. */
@SuppressWarnings("ReferenceEquality") // Tuples and handles that are alike are still two.
public final class MatchOrder implements Comparator<TupleImpl> {
  private static final String KEY = MatchOrder.class.getName();

  private final Function<Object, @Nullable Held> held;
  private final IdentityHashMap<BaseTuple, Map<Object, Integer>> places = new IdentityHashMap<>();

  public MatchOrder(StatefulKnowledgeSessionImpl session, Function<Object, @Nullable Held> held) {
    this.held = held;
    session.getEnvironment().set(KEY, this);
  }

  static MatchOrder of(ValueResolver session) {
    return (MatchOrder) ((InternalWorkingMemory) session).getEnvironment().get(KEY);
  }

  /**
   * Notes what {@code from} now gives for a tuple. Where all its handles are new, their numbers
   * tell that.
   */
  void noteItems(BaseTuple tuple, List<Object> items, boolean isAgain) {
    if (isAgain || items.stream().anyMatch(item -> held.apply(item) != null)) {
      Map<Object, Integer> order = new HashMap<>();
      items.forEach(item -> order.putIfAbsent(item, order.size()));
      places.put(tuple, order);
    } else if (!places.isEmpty()) {
      places.remove(tuple);
    }
  }

  public void clear() {
    if (!places.isEmpty()) {
      places.clear();
    }
  }

  /** Compares two matches of an accumulate's source, each a tuple and its last handle. */
  int compare(BaseTuple one, FactHandle its, BaseTuple other, FactHandle others) {
    return one == other ? compareFacts(its, others) : compare((TupleImpl) one, (TupleImpl) other);
  }

  @Override
  public int compare(TupleImpl one, TupleImpl other) {
    if (one == other) {
      return 0;
    }
    TupleImpl parent = one.getLeftParent();
    int order = parent == null ? 0 : compare(parent, other.getLeftParent());
    FactHandle its = one.getFactHandle();
    FactHandle others = other.getFactHandle();
    if (order != 0 || its == others) {
      return order;
    }
    if (parent == null || !(parent.getSink() instanceof FromNode)) {
      return compareFacts(its, others);
    }
    Map<Object, Integer> items = places.getOrDefault(parent, Map.of());
    order =
        Integer.compare(
            items.getOrDefault(its.getObject(), 0), items.getOrDefault(others.getObject(), 0));
    return order != 0 ? order : Long.compare(its.getId(), others.getId());
  }

  private int compareFacts(FactHandle one, FactHandle other) {
    Held its = held.apply(one.getObject());
    Held others = held.apply(other.getObject());
    return its == null || others == null
        ? Long.compare(one.getId(), other.getId())
        : Held.compare(its, others);
  }
}
