package ruleboard.rules.state;

import static java.util.stream.Collectors.joining;

import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.facts.Fact;
import ruleboard.facts.Question;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.text.yaml.Scalars;

/** Adds declared facts to a snapshot, from the texts that a table has for their fields. */
public final class FactWriter {
  private static final Map<Class<?>, Function<String, Optional<?>>> SIMPLE =
      Map.of(
          String.class,
          Optional::of,
          Integer.class,
          Scalars::number,
          Long.class,
          text ->
              Scalars.decimal(text)
                  .filter(number -> number.scale() == 0)
                  .map(BigDecimal::longValue),
          Double.class,
          text -> Scalars.decimal(text).map(BigDecimal::doubleValue),
          Float.class,
          text -> Scalars.decimal(text).map(BigDecimal::floatValue),
          BigDecimal.class,
          Scalars::decimal,
          Boolean.class,
          Scalars::truth,
          Direction.class,
          Direction::parse);

  private final Schema schema;
  private final Snapshot from;
  private final Thawer live;
  private final List<Object> declared;
  private final BiFunction<Class<?>, String, Optional<Object>> ofTheBoard;

  /** Takes what reads a square, or a value of one of the kit's own types. */
  public FactWriter(
      Schema schema, Snapshot from, BiFunction<Class<?>, String, Optional<Object>> ofTheBoard) {
    this.schema = schema;
    this.from = from;
    this.ofTheBoard = ofTheBoard;
    live = new Thawer(schema, from);
    declared = live.declared();
  }

  /**
   * Adds a fact, whose other fields keep their defaults.
   *
   * @throws IllegalArgumentException if a text does not fit its field, and says why
   */
  public void add(String typeName, Map<String, String> texts) {
    DeclaredType type = schema.named(typeName).orElseThrow();
    Object fact = type.newFact();
    texts.forEach(
        (name, text) -> {
          Class<?> held = type.fields().get(type.indexOf(name)).getType();
          boolean nothing =
              text.equals("-") && !held.isPrimitive() && !Collection.class.isAssignableFrom(held);
          type.set(
              fact,
              type.indexOf(name),
              nothing
                  ? null
                  : read(held, text)
                      .orElseThrow(
                          () ->
                              new IllegalArgumentException(
                                  "\"%s\" does not fit the field \"%s\", which holds %s"
                                      .formatted(text, name, inWords(held)))));
        });
    declared.add(fact);
  }

  public Snapshot result() {
    List<Class<?>> order = schema.classes();
    declared.sort(
        Comparator.comparingInt(fact -> order.indexOf(fact.getClass()))
            .thenComparing(schema::compare));
    Freezer freezer = new Freezer(schema, live.builtIn(), declared);
    List<Question> questions =
        from.questions().stream().map(live::question).map(freezer::question).toList();
    return new Snapshot(
        freezer.builtIn(),
        freezer.stored(),
        questions,
        from.outcomes(),
        from.clock(),
        from.seed(),
        from.past());
  }

  private Optional<?> read(Class<?> type, String text) {
    Function<String, Optional<?>> simple =
        SIMPLE.get(MethodType.methodType(type).wrap().returnType());
    if (simple != null) {
      return simple.apply(text);
    }
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants())
          .filter(value -> value.toString().equalsIgnoreCase(text))
          .findFirst();
    }
    if (type == Object.class) {
      return Optional.of(guessed(text));
    }
    if (schema.isFact(type)) {
      return fact(type, text);
    }
    Optional<Object> own = ofTheBoard.apply(type, text);
    return own.isPresent() || !Collection.class.isAssignableFrom(type) ? own : several(type, text);
  }

  private Optional<Object> fact(Class<?> type, String text) {
    FactReader reader = new FactReader(schema, false);
    List<Object> found =
        Stream.concat(live.builtIn().stream(), declared.stream())
            .filter(type::isInstance)
            .filter(fact -> reader.plain(fact) instanceof Fact.Ref name && name.isNamed(text))
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  @SuppressWarnings("JdkObsolete") // An author may declare a field of any of these types.
  private Optional<Object> several(Class<?> type, String text) {
    List<Object> items =
        text.equals("-")
            ? List.of()
            : Stream.of(text.split(",")).map(item -> guessed(item.strip())).toList();
    return Stream.<Supplier<Object>>of(
            () -> new ArrayList<>(items),
            () -> new LinkedHashSet<>(items),
            () -> new LinkedList<>(items),
            () -> new ArrayDeque<>(items),
            () -> new TreeSet<>(items))
        .map(Supplier::get)
        .filter(type::isInstance)
        .findFirst();
  }

  /** An item of a list has no declared type, so its form decides. Quotes make it a text. */
  private Object guessed(String text) {
    if (text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")) {
      return text.substring(1, text.length() - 1);
    }
    Optional<Object> builtIn =
        live.builtIn().stream()
            .filter(fact -> fact.toString().equals(text))
            .map(Object.class::cast)
            .findFirst();
    return builtIn
        .or(() -> Scalars.number(text))
        .or(() -> Scalars.decimal(text).map(BigDecimal::doubleValue))
        .or(() -> ofTheBoard.apply(Square.class, text))
        .orElse(text);
  }

  private String inWords(Class<?> type) {
    if (type == int.class || type == long.class || type == Integer.class) {
      return "a whole number";
    }
    if (type == boolean.class || type == Boolean.class) {
      return "true or false";
    }
    if (type.isEnum()) {
      return "one of "
          + Stream.of(type.getEnumConstants()).map(String::valueOf).collect(joining(", "));
    }
    String name = MergedPacks.asWritten(type.getSimpleName());
    return schema.isFact(type)
        ? "a " + name + ": name just one that this game has"
        : type.isPrimitive() ? "a number" : "a " + name;
  }
}
