package ruleboard.rules.state;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Caused;
import ruleboard.facts.Described;
import ruleboard.facts.Lasting;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.rules.drl.MergedPacks;

/** Makes the values of a snapshot from a session's live facts. */
public final class Freezer {
  /** A value that no snapshot can hold. */
  private static final class Unkeepable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unkeepable(Object value) {
      super(MergedPacks.asWritten(value.getClass().getSimpleName()), null, false, false);
    }
  }

  /** A test against an interface is slow when it fails, and most options are plain values. */
  private static final ClassValue<Boolean> MAY_HOLD_FACTS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Stream.of(Collection.class, Described.class, Caused.class)
                  .anyMatch(kind -> kind.isAssignableFrom(type))
              || type.getPackageName().equals(MergedPacks.PACKAGE);
        }
      };

  /** Whether a class is one of Ruleboard's immutable values. */
  private static final ClassValue<Boolean> IS_OWN_VALUE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return type.getPackageName().matches("ruleboard\\.(facts.*|board)")
              && !Described.class.isAssignableFrom(type)
              && !Caused.class.isAssignableFrom(type)
              && (Modifier.isPublic(type.getModifiers()) || !List.class.isAssignableFrom(type));
        }
      };

  private final Schema schema;
  private final List<Lasting> live;
  private final List<Lasting> copies;
  private final List<Object> held;
  private final int inserted;
  private @Nullable IdentityHashMap<Object, Integer> indexes;

  /** A collection that two fields share is frozen as one value, so that it thaws as one. */
  private @Nullable IdentityHashMap<Object, StoredFact.Several> collections;

  /** Takes the lasting facts, the built-in ones by rank. */
  public Freezer(Schema schema, List<Lasting> builtIn, List<Object> declared) {
    this.schema = schema;
    live = builtIn;
    copies = new ArrayList<>(builtIn.size());
    for (Lasting fact : builtIn) {
      copies.add(fact.copy());
    }
    held = declared;
    inserted = declared.size();
  }

  /** Few facts hold another, so this is made at first need. */
  private IdentityHashMap<Object, Integer> indexes() {
    if (indexes == null) {
      indexes = new IdentityHashMap<>(inserted);
      for (Object fact : held) {
        indexes.put(fact, indexes.size());
      }
    }
    return indexes;
  }

  /** Whether a question's options hold anything that belongs to one session. */
  public static boolean holdsFacts(Schema schema, Question question) {
    List<?> options = question.getOptions();
    if (options instanceof Options<?>) {
      return false;
    }
    Class<?> plain = null;
    for (int at = 0; at < options.size(); at++) {
      Class<?> type = options.get(at).getClass();
      if (type != plain && !MAY_HOLD_FACTS.get(type)) {
        plain = type;
      } else if (type != plain && holdsFacts(schema, options.get(at))) {
        return true;
      }
    }
    return false;
  }

  private static boolean holdsFacts(Schema schema, @Nullable Object value) {
    if (value == null || !MAY_HOLD_FACTS.get(value.getClass())) {
      return false;
    }
    if (value instanceof Collection<?> items) {
      for (Object item : items) {
        if (holdsFacts(schema, item)) {
          return true;
        }
      }
      return false;
    }
    return value instanceof Described
        || value instanceof Caused
        || schema.declared(value.getClass()) != null;
  }

  public List<Lasting> builtIn() {
    return copies;
  }

  /**
   * A question with its options as values.
   *
   * @throws IllegalArgumentException if an option would be gone by the time of the answer
   */
  public Question question(Question asked) {
    if (!holdsFacts(schema, asked)) {
      return asked;
    }
    FactReader reader = new FactReader(schema, false);
    Map<String, Integer> named = new HashMap<>();
    List<Object> options = new ArrayList<>();
    for (Object option : asked.getOptions()) {
      if (option instanceof Lasting && live.contains(option)) {
        options.add(copies.get(live.indexOf(option)));
      } else if (holdsFacts(schema, option)) {
        String name = reader.optionName(option);
        int nth = named.merge(name, 1, Integer::sum);
        // A question that is asked at once gets its options back by firing the phase again.
        options.add(
            new FactOption(
                nth == 1 ? name : name + " #" + nth,
                reader.nicknames(option),
                asked.isAtOnce() ? null : optionValue(option, asked)));
      } else {
        options.add(option);
      }
    }
    return asked.withOptions(options);
  }

  private @Nullable Object optionValue(Object option, Question asked) {
    try {
      return frozen(option);
    } catch (Unkeepable gone) {
      throw new IllegalArgumentException(
          "%s offers a %s, which will be gone by the time of the answer; add .atOnce() to the question"
              .formatted(asked, gone.getMessage()),
          gone);
    }
  }

  /** The declared facts, and after them those that only facts or questions hold. */
  public List<StoredFact> stored() {
    List<StoredFact> stored = new ArrayList<>(held.size());
    for (int index = 0; index < held.size(); index++) {
      Object fact = held.get(index);
      DeclaredType type = requireNonNull(schema.declared(fact.getClass()));
      List<@Nullable Object> values = new ArrayList<>(type.fields().size());
      try {
        while (values.size() < type.fields().size()) {
          values.add(frozen(type.get(fact, values.size())));
        }
      } catch (Unkeepable value) {
        String message =
            "the fact %s cannot keep a %s in its field \"%s\"; keep a number, a text, a square, a lasting or declared fact, or a list of these"
                .formatted(
                    type.name(), value.getMessage(), type.fields().get(values.size()).getName());
        throw new RuleFaultException(null, type.notes().place().apply(message));
      }
      stored.add(new StoredFact(type.key(), values, index < inserted));
    }
    return stored;
  }

  private @Nullable Object frozen(@Nullable Object value) {
    if (value == null
        || value instanceof String
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum<?>
        || IS_OWN_VALUE.get(value.getClass())) {
      return value;
    }
    if (value instanceof Lasting fact) {
      return live.contains(fact)
          ? new StoredFact.BuiltIn(fact.rank())
          : new StoredFact.Deleted(fact.copy());
    }
    if (schema.declared(value.getClass()) != null) {
      if (indexes().putIfAbsent(value, held.size()) == null) {
        held.add(value);
      }
      return new StoredFact.Declared(requireNonNull(indexes().get(value)));
    }

    IdentityHashMap<Object, StoredFact.Several> known =
        collections == null ? new IdentityHashMap<>(4) : collections;
    collections = known;
    StoredFact.Several several = known.get(value);
    if (several == null) {
      several = several(value);
      if (several.type() == value.getClass()) {
        known.put(value, several);
      }
    }
    return several;
  }

  private StoredFact.Several several(Object value) {
    List<@Nullable Object> items = new ArrayList<>();
    if ((value instanceof SortedSet<?> set && set.comparator() != null)
        || (value instanceof SortedMap<?, ?> sorted && sorted.comparator() != null)) {
      throw new Unkeepable(value);
    } else if (value instanceof Collection<?> collection) {
      collection.forEach(item -> items.add(frozen(item)));
    } else if (value instanceof Map<?, ?> map) {
      map.forEach((key, item) -> Collections.addAll(items, frozen(key), frozen(item)));
    } else if (value.getClass().isArray()) {
      IntStream.range(0, Array.getLength(value))
          .forEach(index -> items.add(frozen(Array.get(value, index))));
    } else {
      throw new Unkeepable(value);
    }
    return new StoredFact.Several(Thawer.typeToRestore(value), items);
  }

  static boolean holdsDeclared(Schema schema, @Nullable Object value) {
    return value instanceof Collection<?> items
        ? items.stream().anyMatch(item -> holdsDeclared(schema, item))
        : value != null && schema.declared(value.getClass()) != null;
  }
}
