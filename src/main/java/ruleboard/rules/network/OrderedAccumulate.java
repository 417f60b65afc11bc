package ruleboard.rules.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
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
  private record Item(BaseTuple tuple, FactHandle handle) {
    /** What its last part has matched, if that is a pattern. */
    @Nullable Object last() {
      FactHandle last =
          handle.getObject() instanceof BaseTuple inner ? inner.getFactHandle() : handle;
      return last == null ? null : last.getObject();
    }
  }

  /** The items so far. */
  private record Items(List<Item> all) {}

  private final Gatherer gatherer;
  private List<Reading> arguments = List.of();

  public OrderedAccumulate(RuleConditionElement source, Gatherer gatherer) {
    super(
        source,
        gatherer instanceof Gatherer.ByOwnCode own
            ? own.written().getRequiredDeclarations()
            : new Declaration[0]);
    this.gatherer = gatherer;
  }

  public Gatherer gatherer() {
    return gatherer;
  }

  void link(Map<String, Declaration> scope) {
    if (gatherer instanceof Gatherer.ByFunctions functions) {
      Pattern only = onlyPattern(source);
      arguments =
          functions.calls().stream()
              .map(call -> new Reading(call.argument(), scope, only))
              .toList();
    }
  }

  /** Drools makes no tuple for a source of one pattern. */
  private static @Nullable Pattern onlyPattern(RuleConditionElement part) {
    if (part instanceof GroupElement group && group.isAnd() && group.getChildren().size() == 1) {
      return onlyPattern(group.getChildren().get(0));
    }
    return part instanceof Pattern pattern && !pattern.hasXPath() ? pattern : null;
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
  public @Nullable Object getResult(
      Object memory, Object context, BaseTuple left, ValueResolver session) {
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
    if (gatherer instanceof Gatherer.Collecting collecting) {
      Collection<Object> collected = collecting.collect().instantiateResultObject(session);
      items.forEach(item -> collected.add(item.last()));
      return collected;
    }
    if (gatherer instanceof Gatherer.ByFunctions functions) {
      @Nullable Object[] results = new Object[arguments.size()];
      Arrays.setAll(
          results,
          at ->
              functions
                  .calls()
                  .get(at)
                  .resultOf(
                      items.stream()
                          .map(
                              item ->
                                  arguments.get(at).value(item.last(), item.tuple(), session))));
      return results.length == 1 ? results[0] : results;
    }
    Accumulate written = ((Gatherer.ByOwnCode) gatherer).written();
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

  /** Drools asks the first for its memory, and a collector has none. */
  @Override
  public Accumulator[] getAccumulators() {
    return gatherer instanceof Gatherer.ByOwnCode own
        ? own.written().getAccumulators()
        : new Accumulator[] {new CollectAccumulator()};
  }

  @Override
  public @Nullable Object createWorkingMemoryContext() {
    return getAccumulators()[0].createWorkingMemoryContext();
  }

  @Override
  public boolean isMultiFunction() {
    return false;
  }

  @Override
  public void replaceAccumulatorDeclaration(Declaration old, Declaration resolved) {
    if (gatherer instanceof Gatherer.ByOwnCode own) {
      own.written().replaceAccumulatorDeclaration(old, resolved);
    }
  }

  /** Each side of an {@code or} needs patterns of its own, or it would read the other's facts. */
  @Override
  public OrderedAccumulate clone() {
    if (gatherer instanceof Gatherer.ByOwnCode own) {
      Accumulate copy = own.written().clone();
      return new OrderedAccumulate(copy.getSource(), new Gatherer.ByOwnCode(copy));
    }
    return new OrderedAccumulate(source.clone(), gatherer);
  }

  private static List<Item> itemsOf(Object context) {
    return ((Items) ((AccumulateContextEntry) context).getFunctionContext()).all();
  }
}
