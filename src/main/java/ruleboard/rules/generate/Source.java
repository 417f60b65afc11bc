package ruleboard.rules.generate;

import java.util.ArrayList;
import java.util.List;
import ruleboard.rules.translate.Code;

/** The text of the generated class, and what it needs from outside. */
@SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
final class Source {

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder members = new StringBuilder();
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

  /** The name of a field that holds an object of ours. */
  String constant(Object value) {
    String name = name("constant");
    member(
        "private final %s %s = (%1$s) constant(%d);",
        Code.nameOf(value.getClass()), name, constants.size());
    constants.add(value);
    return name;
  }

  List<Object> constants() {
    return List.copyOf(constants);
  }

  /** All the members of the engine. */
  String members() {
    return members.toString() + text;
  }
}
