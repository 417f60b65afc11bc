package ruleboard.rules.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The text of the generated class, and what it needs from outside. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
final class Source {
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder members = new StringBuilder();
  private final Map<Integer, StringBuilder> probes = new TreeMap<>();
  private final List<Object> constants = new ArrayList<>();
  private int names;

  void line(String format, Object... parts) {
    text.append(format.formatted(parts)).append('\n');
  }

  /** Writes a head, and something in braces after it. */
  void block(Runnable body, String head, Object... parts) {
    line(head + " {", parts);
    body.run();
    line("}");
  }

  /** A name that nothing else has. */
  String name(String kind) {
    return kind + names++;
  }

  /** Adds a field or a method to the outer class. */
  void member(String format, Object... parts) {
    members.append(format.formatted(parts)).append('\n');
  }

  /** The name of a field that holds an object of ours. */
  String constant(Object value) {
    String name = name("constant");
    member(
        "private final %s %s = (%1$s) constants[%d];",
        Code.nameOf(value.getClass()), name, constants.size());
    constants.add(value);
    return name;
  }

  /** Has a statement run on each fact of a bag that comes or changes. */
  void probe(int bag, String statement) {
    probes.computeIfAbsent(bag, each -> new StringBuilder()).append(statement).append('\n');
  }

  Set<Integer> probedBags() {
    return probes.keySet();
  }

  Object[] constants() {
    return constants.toArray();
  }

  /** All the members of the outer class. */
  String members() {
    StringBuilder all = new StringBuilder().append(members).append(text);
    probes.forEach(
        (bag, body) ->
            all.append(
                "private void probe" + bag + "(Object fact) throws Exception {" + body + "}"));
    all.append("protected void probe(int bag, Object fact) throws Exception { switch (bag) {\n");
    probes.keySet().forEach(bag -> all.append("case %d: probe%1$d(fact); break;".formatted(bag)));
    return all.append("} }\n").toString();
  }
}
