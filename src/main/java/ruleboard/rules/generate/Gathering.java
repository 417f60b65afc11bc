package ruleboard.rules.generate;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import ruleboard.rules.compiled.Cell;
import ruleboard.rules.network.Gatherer;
import ruleboard.rules.translate.Code;

/**
 * How an {@code accumulate} or a {@code collect} comes to its result. Making one writes its start.
 *
 * @param take writes what is done with one match of its source
 */
record Gathering(Consumer<Partial> take, String result) {
  /** Takes the type of the pattern that the result goes to. */
  static Gathering of(Gatherer gatherer, Class<?> type, Source out) {
    if (gatherer instanceof Gatherer.ByFunctions functions) {
      return byFunctions(functions.calls(), out);
    } else if (gatherer instanceof Gatherer.Collecting) {
      return collecting(type, out);
    }
    throw new Obstacle("an accumulate with init, action and result", "accumulate");
  }

  private static Gathering collecting(Class<?> type, Source out) {
    Class<?> made =
        type == Set.class
            ? HashSet.class
            : type.isAssignableFrom(ArrayList.class) ? ArrayList.class : type;
    String all = out.name("all");
    out.line("java.util.Collection %s = new %s();", all, Code.nameOf(made));
    return new Gathering(
        whole -> {
          Partial.Part last = whole.parts().get(whole.parts().size() - 1);
          out.line("%s.add(%s%s);", all, last.local(), last.kind() == Cell.FACT ? ".fact" : "");
        },
        all);
  }

  /** Uses Drools' own functions, so that each gives just what it does there. */
  private static Gathering byFunctions(List<Gatherer.Call> calls, Source out) {
    List<Consumer<Partial>> steps = new ArrayList<>();
    List<String> results = new ArrayList<>();
    for (Gatherer.Call call : calls) {
      String function =
          "((org.kie.api.runtime.rule.AccumulateFunction) " + out.constant(call.function()) + ")";
      String context = out.name("context");
      out.line(
          "java.io.Serializable %s = %s.initContext(%2$s.createContext());", context, function);
      steps.add(
          whole ->
              out.line(
                  "%s.accumulateValue(%s, %s);",
                  function, context, whole.call(call.argument(), "null")));
      results.add("%s.getResult(%s)".formatted(function, context));
    }
    String all = String.join(", ", results);
    return new Gathering(
        whole -> steps.forEach(step -> step.accept(whole)),
        calls.size() > 1 ? "new Object[] {" + all + "}" : all);
  }
}
