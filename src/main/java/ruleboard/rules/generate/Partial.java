package ruleboard.rules.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.rules.compiled.Cell;
import ruleboard.rules.compiled.Handle;
import ruleboard.rules.translate.Formula;

/** A match so far, as generated code holds it: its cells, and the variables that it binds. */
record Partial(
    List<Partial.Part> parts, Map<String, String> variables, Map<String, String> handles) {
  static final Partial EMPTY = new Partial(List.of(), Map.of(), Map.of());

  /**
   * One cell.
   *
   * @param local the local variable that holds it
   * @param mask for a fact, the properties that its pattern reacts to
   * @param reading declares the locals again, from the cell that stands for {@code %s}
   */
  record Part(Cell kind, String local, String mask, String reading) {
    /** The type that it is passed on as. */
    String type() {
      return switch (kind) {
        case FACT -> Handle.class.getName();
        case INDEX -> "int";
        case ITEM, VALUE, INPUTS -> "Object";
      };
    }
  }

  Partial with(Part part) {
    return new Partial(Stream.concat(parts.stream(), Stream.of(part)).toList(), variables, handles);
  }

  /**
   * Takes the Java that reads the variable, and that which gives the handle of its pattern's fact.
   */
  Partial binding(String name, String value, String handle) {
    return new Partial(parts, plus(variables, name, value), plus(handles, name, handle));
  }

  /** A call of one of the rule's methods, given the Java for the fact at hand. */
  String call(Formula formula, String self) {
    return formula.call(
        self,
        name -> requireNonNull(variables.get(name)),
        name -> requireNonNull(handles.get(name)));
  }

  /** The test of whether one of its facts has been touched since a time. */
  String touched(String time) {
    return Stream.concat(
            parts.stream()
                .filter(part -> part.kind() == Cell.FACT)
                .map(part -> "%s.isTouched(%s, %s)".formatted(part.local(), time, part.mask())),
            Stream.of("false"))
        .collect(joining(" || "));
  }

  private static <T> Map<String, T> plus(Map<String, T> map, String name, T value) {
    Map<String, T> more = new HashMap<>(map);
    more.put(name, value);
    return more;
  }
}
