package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.reteoo.TupleImpl;

/**
 * What follows {@code from}. When Drools works it out a second time, it notes the new order of the
 * items.
 */
record OrderedSource(DataProvider source) implements DataProvider {
  @Override
  public Iterator<?> getResults(BaseTuple tuple, ValueResolver session, Object context) {
    Iterator<?> items = source.getResults(tuple, session, context);
    if (((TupleImpl) tuple).getFirstChild() == null) {
      MatchOrder.of(session).forgetItems(tuple);
      return items;
    }
    List<Object> all = new ArrayList<>();
    items.forEachRemaining(all::add);
    MatchOrder.of(session).noteItems(tuple, all);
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
