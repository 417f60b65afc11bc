package ruleboard.rules.network;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.translate.Formula;

/** Where the patterns and formulas of one built rule are written. */
public final class WrittenParts {
  private final IdentityHashMap<Object, BaseDescr> places = new IdentityHashMap<>();
  private final IdentityHashMap<BaseDescr, Map<String, Formula>> operands = new IdentityHashMap<>();

  public void add(Object built, BaseDescr written) {
    places.put(built, written);
  }

  /** Adds what works out a value that a test reads, by the text of that value. */
  public void addOperand(BaseDescr test, String text, Formula value) {
    operands.computeIfAbsent(test, unused -> new LinkedHashMap<>()).putIfAbsent(text, value);
  }

  /** Nothing for what only the engine has added. */
  public @Nullable BaseDescr of(Object built) {
    return places.get(built);
  }

  /** Only a rule that was built to be explained has any. */
  public Map<String, Formula> operandsOf(BaseDescr test) {
    return operands.getOrDefault(test, Map.of());
  }
}
