package ruleboard.rules.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The text of the generated class, and what it needs from outside. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
final class Source {
  /**
   * The class of the functions that hold an author's Java, where no name of the engine's is seen.
   */
  static final String FUNCTIONS = "GeneratedFunctions";

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder functions = new StringBuilder();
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

  /** Gives what some work writes, to be put in later. */
  String capture(Runnable work) {
    int start = text.length();
    work.run();
    String written = text.substring(start);
    text.setLength(start);
    return written;
  }

  /** A name that nothing else has. */
  String name(String kind) {
    return kind + names++;
  }

  /** Adds a field or a method, even in the middle of another. */
  void member(String format, Object... parts) {
    members.append(format.formatted(parts)).append('\n');
  }

  void function(String format, Object... parts) {
    functions.append(format.formatted(parts)).append('\n');
  }

  /** The name of a field that holds an object of ours. */
  String constant(Object value) {
    String name = name("constant");
    member(
        "private final %s %s = (%1$s) constant(%d);",
        Code.nameOf(value.getClass()), name, constants.size());
    constants.add(value);
    return name;
  }

  /** Has a statement run on each fact of a bag that comes or changes. */
  void probe(int bag, String statement) {
    probes.computeIfAbsent(bag, each -> new StringBuilder()).append(statement).append('\n');
  }

  /** What must run on a {@code fact} of a bag that comes or changes. */
  String probes(int bag) {
    return probes.containsKey(bag)
        ? "try { %s } catch (Exception thrown) { throw unchecked(thrown); }"
            .formatted(probes.get(bag))
        : "";
  }

  List<Object> constants() {
    return List.copyOf(constants);
  }

  /** All the members of the engine. */
  String members() {
    return members.toString() + text;
  }

  String functions() {
    return "final class %s { %s }".formatted(FUNCTIONS, functions);
  }
}
