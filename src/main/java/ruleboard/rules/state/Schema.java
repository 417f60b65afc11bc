package ruleboard.rules.state;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.FactType;
import ruleboard.facts.Lasting;
import ruleboard.seam.Terms;

/** Every type of fact of one rulebook, built in or declared. */
public final class Schema {
  private static final int DEEPEST_COMPARED = 3;

  private final List<Class<?>> builtIn;
  private final Map<Class<?>, DeclaredType> byClass = new LinkedHashMap<>();
  private final Map<String, DeclaredType> byKey = new HashMap<>();
  private final Terms terms;
  private final boolean hidesCards;

  public Schema(
      List<Class<?>> builtIn, List<DeclaredType> declared, Terms terms, boolean hidesCards) {
    this.hidesCards = hidesCards;
    this.builtIn = builtIn;
    this.terms = terms;
    for (DeclaredType type : declared) {
      byClass.put(type.type(), type);
      byKey.put(type.key(), type);
    }
  }

  /** Whether some pile is not seen by all. */
  public boolean hidesCards() {
    return hidesCards;
  }

  /** Whether there are such piles, or facts that not everyone sees. */
  public boolean hidesAny() {
    return hidesCards || byClass.values().stream().anyMatch(type -> type.notes().seenBy() != null);
  }

  Terms terms() {
    return terms;
  }

  /** The classes whose facts are kept apart, in the order in which rules meet them. */
  public List<Class<?>> classes() {
    return Stream.concat(builtIn.stream(), byClass.keySet().stream()).toList();
  }

  public Collection<DeclaredType> declaredTypes() {
    return byClass.values();
  }

  public @Nullable DeclaredType declared(Class<?> type) {
    return byClass.get(type);
  }

  DeclaredType typeOf(StoredFact fact) {
    return requireNonNull(byKey.get(fact.type()));
  }

  /** The declared type of a name. Of two packs' types, it is the later's. */
  Optional<DeclaredType> named(String name) {
    return byClass.values().stream()
        .filter(type -> type.name().equals(name))
        .reduce((earlier, later) -> later);
  }

  /** Whether a class is one of facts that rules can change. */
  public boolean isFact(Class<?> type) {
    return Described.class.isAssignableFrom(type)
        || Caused.class.isAssignableFrom(type)
        || byKey.containsKey(type.getSimpleName());
  }

  /** Whether a property of a fact can have another value later. */
  public boolean canChange(Class<?> type, String property) {
    DeclaredType declared = byKey.get(type.getSimpleName());
    if (declared != null) {
      return declared.indexOf(property) < 0
          || declared.canChange(property)
          || holdsSeveral(declared, property);
    }
    // What is no field is worked out from the fields.
    List<Field> fields =
        Stream.of(type.getDeclaredFields())
            .filter(field -> field.getName().equals(property))
            .toList();
    return (fields.isEmpty() ? Stream.of(type.getDeclaredFields()) : fields.stream())
        .anyMatch(field -> !Modifier.isFinal(field.getModifiers()));
  }

  private static boolean holdsSeveral(DeclaredType type, String property) {
    Class<?> held = type.fields().get(type.indexOf(property)).getType();
    return Collection.class.isAssignableFrom(held)
        || Map.class.isAssignableFrom(held)
        || held.isArray();
  }

  /** The types that steps can name. */
  public Map<String, FactType> factTypes() {
    Map<String, FactType> all = new TreeMap<>();
    builtIn.stream()
        .filter(Lasting.class::isAssignableFrom)
        .map(Class::getSimpleName)
        .forEach(
            name -> all.put(name, new FactType(name, Map.of(), Set.of(name), false, true, false)));
    for (DeclaredType type : byClass.values()) {
      Map<String, Class<?>> fields = new LinkedHashMap<>();
      type.fields().forEach(field -> fields.put(field.getName(), field.getType()));
      Set<String> subtypes =
          byClass.values().stream()
              .filter(other -> type.type().isAssignableFrom(other.type()))
              .map(DeclaredType::name)
              .collect(toSet());
      all.put(
          type.name(),
          new FactType(
              type.name(), fields, subtypes, true, type.notes().lasting(), type.notes().effect()));
    }
    return all;
  }

  /** Orders declared facts by what they hold, so that their order says nothing of their history. */
  public int compare(Object one, Object other) {
    return compare(one, other, 0);
  }

  private int compare(@Nullable Object one, @Nullable Object other, int depth) {
    if (one == null || other == null) {
      return Boolean.compare(one != null, other != null);
    }
    if (one instanceof Collection<?> items && other instanceof Collection<?> others) {
      return Arrays.compare(
          items.toArray(), others.toArray(), (item, its) -> compare(item, its, depth));
    }
    if (one.getClass() != other.getClass()) {
      return one.getClass().getName().compareTo(other.getClass().getName());
    }
    DeclaredType type = byClass.get(one.getClass());
    if (type == null) {
      return compareValues(one, other);
    }
    int order = 0;
    for (int field = 0;
        order == 0 && depth < DEEPEST_COMPARED && field < type.fields().size();
        field++) {
      order = compare(type.get(one, field), type.get(other, field), depth + 1);
    }
    return order;
  }

  private static int compareValues(Object one, Object other) {
    if (one instanceof Number number) {
      return Double.compare(number.doubleValue(), ((Number) other).doubleValue());
    }
    if (one instanceof Lasting fact) {
      return Integer.compare(fact.rank(), ((Lasting) other).rank());
    }
    if (one instanceof Square square) {
      return square.compareTo((Square) other);
    }
    // The text of an array is its address, and that of a map may go round in a circle of facts.
    return one.getClass().isArray() || one instanceof Map<?, ?>
        ? 0
        : one.toString().compareTo(other.toString());
  }
}
