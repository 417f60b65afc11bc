package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Values;

/** What follows {@code from}. It notes the order of the items, which Drools does not keep. */
@SuppressWarnings("serial") // It is never stored.
public final class OrderedSource implements DataProvider {
  private final Formula items;
  private @Nullable Reading reading;

  public OrderedSource(Formula items) {
    this.items = items;
  }

  public Formula items() {
    return items;
  }

  void link(Map<String, Declaration> scope) {
    reading = new Reading(items, scope, null);
  }

  @Override
  public Iterator<?> getResults(BaseTuple tuple, ValueResolver session, Object context) {
    List<Object> all =
        new ArrayList<>(Values.items(requireNonNull(reading).value(null, tuple, session)));
    all.removeIf(Objects::isNull);
    MatchOrder.of(session).noteItems(tuple, all, ((TupleImpl) tuple).getFirstChild() != null);
    return all.iterator();
  }

  @Override
  public Declaration[] getRequiredDeclarations() {
    return new Declaration[0];
  }

  @Override
  public @Nullable Object createContext() {
    return null;
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration resolved) {}

  @Override
  public boolean isReactive() {
    return false;
  }

  @Override
  public DataProvider clone() {
    return new OrderedSource(items);
  }
}
