package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.SingleAccumulate;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.core.base.accumulators.CollectAccumulator;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * An {@code accumulate} or a {@code collect} that takes its facts in the order in which rules meet
 * them.
 */
public final class OrderedAccumulate extends Accumulate {
  /** A match of the source: a fact, or a tuple if the source is more than one pattern of facts. */
  private record Item(BaseTuple tuple, FactHandle handle) {}

  /** The items so far. */
  private record Items(List<Item> all) {}

  private final Accumulate written;
  private final @Nullable Collect collect;

  OrderedAccumulate(Accumulate written, @Nullable Collect collect) {
    super(written.getSource(), written.getRequiredDeclarations());
    this.written = written;
    this.collect = collect;
  }

  static OrderedAccumulate of(Collect collect) {
    return new OrderedAccumulate(
        new SingleAccumulate(
            collect.getSourcePattern(), collect.getSourcePattern().getRequiredDeclarations()),
        collect);
  }

  public boolean isCollect() {
    return collect != null;
  }

  @Override
  public Object createFunctionContext() {
    return new Items(new ArrayList<>());
  }

  @Override
  public Object init(
      Object memory, Object context, Object items, BaseTuple left, ValueResolver session) {
    return createFunctionContext();
  }

  @Override
  public Object accumulate(
      Object memory, Object context, BaseTuple match, FactHandle handle, ValueResolver session) {
    Item item = new Item(match, handle);
    itemsOf(context).add(item);
    return item;
  }

  @Override
  public Object accumulate(
      Object memory,
      BaseTuple match,
      FactHandle handle,
      Object groups,
      Object tuples,
      ValueResolver session) {
    throw new UnsupportedOperationException("groupby");
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Two tuples of the same facts are equal.
  public boolean tryReverse(
      Object memory,
      Object context,
      BaseTuple left,
      FactHandle handle,
      BaseTuple match,
      ValueResolver session) {
    return itemsOf(context).removeIf(item -> item == match.getContextObject());
  }

  @Override
  public Object getResult(Object memory, Object context, BaseTuple left, ValueResolver session) {
    AccumulateContextEntry entry = (AccumulateContextEntry) context;
    if (!entry.isPropagated()) {
      // Drools would send on again a tuple that it has withdrawn, and a not or exists of several
      // patterns then loses it.
      entry.setResultFactHandle(null);
    }
    List<Item> items = itemsOf(context);
    MatchOrder order = MatchOrder.of(session);
    items.sort(
        (one, other) -> order.compare(one.tuple(), one.handle(), other.tuple(), other.handle()));
    if (collect != null) {
      Collection<Object> collected = collect.instantiateResultObject(session);
      items.forEach(item -> collected.add(item.handle().getObject()));
      return collected;
    }
    AccumulateContextEntry fresh = new AccumulateContextEntry(null);
    fresh.setFunctionContext(
        written.init(memory, fresh, written.createFunctionContext(), left, session));
    items.forEach(item -> written.accumulate(memory, fresh, item.tuple(), item.handle(), session));
    return written.getResult(memory, fresh, left, session);
  }

  @Override
  public boolean supportsReverse() {
    return true;
  }

  @Override
  public Accumulator[] getAccumulators() {
    return collect == null
        ? written.getAccumulators()
        : new Accumulator[] {new CollectAccumulator(collect, false)};
  }

  @Override
  public @Nullable Object createWorkingMemoryContext() {
    return collect == null ? written.createWorkingMemoryContext() : null;
  }

  @Override
  public boolean isMultiFunction() {
    return written.isMultiFunction();
  }

  @Override
  public void replaceAccumulatorDeclaration(Declaration old, Declaration resolved) {
    if (collect == null) {
      written.replaceAccumulatorDeclaration(old, resolved);
    }
  }

  @Override
  public OrderedAccumulate clone() {
    return new OrderedAccumulate(written.clone(), collect);
  }

  private static List<Item> itemsOf(Object context) {
    return ((Items) ((AccumulateContextEntry) context).getFunctionContext()).all();
  }
}
