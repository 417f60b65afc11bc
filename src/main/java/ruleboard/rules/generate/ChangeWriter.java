package ruleboard.rules.generate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import ruleboard.facts.Phase;
import ruleboard.rules.Bag;
import ruleboard.rules.compiled.Handle;

/**
 * Writes, for each bag, which rules must look again when one of its facts comes, changes or goes.
 */
final class ChangeWriter {
  private static final String HANDLE = Handle.class.getName();

  private final List<PatternSlot> slots;

  /** By bag. One more bag holds the facts of every other class. */
  private final List<Class<?>> classes;

  private final Source out;

  ChangeWriter(List<PatternSlot> slots, List<Class<?>> classes, Source out) {
    this.slots = slots;
    this.classes = classes;
    this.out = out;
  }

  void write() {
    for (int bag = 0; bag <= classes.size(); bag++) {
      out.member("private final %s bag%d = bag(%2$d);", Bag.class.getName(), bag);
      insert(bag);
      modified(bag);
    }
    byClass("protected " + Bag.class.getName() + " bagOf", "return bag%d;"::formatted);
    byClass(
        "public " + HANDLE + " insert",
        bag ->
            bag == classes.indexOf(Phase.class)
                ? "throw unsupported(\"a phase of a rule's own\");"
                : "return insert%d((%s) fact);".formatted(bag, typeOf(bag)));
    byBag(
        "protected void modified(" + HANDLE + " handle, long properties)",
        "handle.bag.index",
        "modified%d(properties);"::formatted);
    byBag(
        "protected void deleted(int bag)",
        "bag",
        bag -> PatternSlot.addAll(slots, plan -> plan.counts().contains(bag), "dirty"));
  }

  private void insert(int bag) {
    out.line("private %s insert%d(%s fact) {", HANDLE, bag, typeOf(bag));
    out.line("%s handle = find(fact, bag%d); if (handle != null) return handle;", HANDLE, bag);
    out.line("handle = hold(fact, bag%d);", bag);
    out.line(PatternSlot.addAll(slots, plan -> plan.listens().containsKey(bag), "dirty"));
    out.line("return handle; }");
  }

  private void modified(int bag) {
    out.line("private void modified%d(long properties) {", bag);
    out.line(PatternSlot.addAll(slots, plan -> plan.readsHidden().contains(bag), "afresh"));
    out.line(PatternSlot.addAll(slots, plan -> plan.readsHidden().contains(bag), "dirty"));
    List<PatternSlot> listening =
        slots.stream().filter(slot -> slot.plan().listens().containsKey(bag)).toList();
    Map<String, Long> propertiesByEffect = new LinkedHashMap<>();
    for (int bit = 0; bit < Long.SIZE; bit++) {
      long property = 1L << bit;
      propertiesByEffect.merge(
          PatternSlot.addAll(
              listening, plan -> (plan.listens().getOrDefault(bag, 0L) & property) != 0, "dirty"),
          property,
          Long::sum);
    }
    propertiesByEffect.remove("");
    propertiesByEffect.forEach(
        (effect, properties) ->
            out.line("if ((properties & %dL) != 0) { %s }", properties, effect));
    out.line("}");
  }

  private void byClass(String method, IntFunction<String> statement) {
    out.line("%s(Object fact) {", method);
    for (int bag = 0; bag < classes.size(); bag++) {
      out.line("if (fact.getClass() == %s.class) %s", typeOf(bag), statement.apply(bag));
    }
    out.line("%s }", statement.apply(classes.size()));
  }

  private void byBag(String method, String index, IntFunction<String> statements) {
    out.line("%s { switch (%s) {", method, index);
    for (int bag = 0; bag <= classes.size(); bag++) {
      out.line("case %d: %s break;", bag, statements.apply(bag));
    }
    out.line("} }");
  }

  private String typeOf(int bag) {
    return bag < classes.size() ? classes.get(bag).getCanonicalName() : "Object";
  }
}
