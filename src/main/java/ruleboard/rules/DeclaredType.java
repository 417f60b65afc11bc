package ruleboard.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.FactField;
import org.kie.api.definition.type.FactType;
import ruleboard.facts.Described;
import ruleboard.facts.Lasting;
import ruleboard.facts.Owned;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.marks.OpenSquares;
import ruleboard.facts.robots.Pile;
import ruleboard.facts.robots.Robot;
import ruleboard.rules.drl.MergedPacks;

/** A fact type that an author declared: how its facts are described, stored and brought back. */
final class DeclaredType {
  private final FactType type;
  private final MergedPacks.Part<?> written;
  private final List<FactField> fields;
  private final boolean lasting;

  DeclaredType(FactType type, MergedPacks.Part<?> written, boolean lasting) {
    this.type = type;
    this.written = written;
    this.fields = List.copyOf(type.getFields());
    this.lasting = lasting;
  }

  String name() {
    return type.getSimpleName();
  }

  boolean isLasting() {
    return lasting;
  }

  Map<String, Object> describe(Object fact) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (FactField field : fields) {
      Object value = field.get(fact);
      // A collection may be changed in place, so it is remembered as text.
      boolean mutable = value instanceof Collection<?> || value instanceof Map<?, ?>;
      values.put(field.getName(), value == null ? "none" : mutable ? value.toString() : value);
    }
    return values;
  }

  /** The player that a fact is about: its first robot's, or else its field {@code player}. */
  @Nullable String playerOf(Object fact) {
    for (FactField field : fields) {
      Object value = field.get(fact);
      if (value instanceof Owned owned) {
        return owned.getPlayer();
      }
      if (value != null && field.getName().equals("player")) {
        return value.toString();
      }
    }
    return null;
  }

  /** A fact's name in a trace, such as "Comeback of robot 2". */
  String title(Object fact) {
    for (FactField field : fields) {
      Object value = field.get(fact);
      if (value instanceof Robot || (value != null && field.getName().equals("player"))) {
        return name() + " of " + value;
      }
    }
    return name();
  }

  StoredFact store(Object fact) {
    List<@Nullable Object> values = new ArrayList<>(fields.size());
    for (FactField field : fields) {
      values.add(converted(field.get(fact), value -> frozen(value, field)));
    }
    return new StoredFact(name(), values);
  }

  Object restore(StoredFact stored, IntFunction<Object> factOfRank) {
    try {
      Object fact = type.newInstance();
      for (int index = 0; index < fields.size(); index++) {
        Object value =
            converted(
                stored.values().get(index),
                item ->
                    item instanceof StoredFact.Reference to ? factOfRank.apply(to.rank()) : item);
        fields.get(index).set(fact, value);
      }
      return fact;
    } catch (InstantiationException | IllegalAccessException error) {
      throw new IllegalStateException("Drools cannot make a " + name(), error);
    }
  }

  /** A copy of a value, through any lists, sets and maps, with each item converted. */
  private static @Nullable Object converted(@Nullable Object value, UnaryOperator<Object> convert) {
    if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> copy.put(converted(key, convert), converted(item, convert)));
      return copy;
    }
    if (value instanceof Collection<?> items
        && !(value instanceof Pile || value instanceof OpenSquares)) {
      Collection<@Nullable Object> copy =
          value instanceof Set<?> ? new LinkedHashSet<>() : new ArrayList<>();
      items.forEach(item -> copy.add(converted(item, convert)));
      return copy;
    }
    return value == null ? null : convert.apply(value);
  }

  private Object frozen(Object value, FactField field) {
    if (value instanceof Lasting fact) {
      return new StoredFact.Reference(fact.rank());
    }
    boolean plain =
        value instanceof String
            || value instanceof Number
            || value instanceof Boolean
            || value instanceof Character
            || value instanceof Enum<?>;
    String home = value.getClass().getPackageName();
    boolean builtInValue =
        (home.startsWith("ruleboard.facts") || home.equals("ruleboard.board"))
            && !(value instanceof Described);
    if (plain || builtInValue) {
      return value;
    }
    String message =
        "the lasting fact %s cannot keep a %s in its field \"%s\"; keep a number, a name, a square or a robot"
            .formatted(name(), value.getClass().getSimpleName(), field.getName());
    throw new RuleFaultException(null, written.file().error(written.descr(), message));
  }
}
