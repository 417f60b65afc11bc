package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.reteoo.TupleImpl;

/** What follows {@code from}. It notes the order of the items, which Drools does not keep. */
record OrderedSource(DataProvider source) implements DataProvider {
  @Override
  public Iterator<?> getResults(BaseTuple tuple, ValueResolver session, Object context) {
    List<Object> all = new ArrayList<>();
    Iterator<?> items = source.getResults(tuple, session, context);
    items.forEachRemaining(all::add);
    MatchOrder.of(session).noteItems(tuple, all, ((TupleImpl) tuple).getFirstChild() != null);
    return all.iterator();
  }

  @Override
  public Declaration[] getRequiredDeclarations() {
    return source.getRequiredDeclarations();
  }

  @Override
  public Object createContext() {
    return source.createContext();
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration resolved) {
    source.replaceDeclaration(old, resolved);
  }

  @Override
  public boolean isReactive() {
    return source.isReactive();
  }

  @Override
  public DataProvider clone() {
    return new OrderedSource(source.clone());
  }
}
