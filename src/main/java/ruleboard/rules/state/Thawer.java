package ruleboard.rules.state;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;
import ruleboard.facts.Options;
import ruleboard.facts.Question;

/** Makes live copies of a snapshot's facts, which hold one another as the originals did. */
public final class Thawer {

  private final Snapshot from;
  private final List<Lasting> builtIn;
  private final List<Object> declared;
  private @Nullable IdentityHashMap<StoredFact.Several, Object> shared;

  public Thawer(Schema schema, Snapshot from) {
    this.from = from;
    builtIn = new ArrayList<>(from.facts().size());
    for (Lasting fact : from.facts()) {
      builtIn.add(fact.copy());
    }
    declared = new ArrayList<>(from.stored().size());
    if (!from.stored().isEmpty()) {
      thawDeclared(schema);
    }
  }

  private void thawDeclared(Schema schema) {
    for (StoredFact stored : from.stored()) {
      declared.add(schema.typeOf(stored).newFact());
    }
    // A set or a map needs what it holds to be filled in first.
    fill(schema, false);
    fill(schema, true);
  }

  private void fill(Schema schema, boolean collections) {
    for (int index = 0; index < declared.size(); index++) {
      StoredFact stored = from.stored().get(index);
      DeclaredType type = schema.typeOf(stored);
      for (int field = 0; field < stored.values().size(); field++) {
        Object value = stored.values().get(field);
        if (collections == value instanceof StoredFact.Several) {
          type.set(declared.get(index), field, thawed(value));
        }
      }
    }
  }

  /** The class that a collection comes back as: its own, or one that serves in its place. */
  static Class<?> typeToRestore(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray() || type == ArrayList.class || isBuildable(type)) {
      return type;
    }
    if (value instanceof Map<?, ?>) {
      return LinkedHashMap.class;
    }
    return value instanceof Set<?> ? LinkedHashSet.class : ArrayList.class;
  }

  private static boolean isBuildable(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && Stream.of(type.getConstructors())
            .anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  static boolean holdsFacts(Question question) {
    if (question.getOptions() instanceof Options<?>) {
      return false;
    }
    for (Object option : question.getOptions()) {
      if (option instanceof FactOption || option instanceof Lasting) {
        return true;
      }
    }
    return false;
  }

  public List<Lasting> builtIn() {
    return builtIn;
  }

  Object declared(int index) {
    return declared.get(index);
  }

  /** The declared facts that rules can match. */
  public List<Object> declared() {
    List<Object> inserted = new ArrayList<>(declared.size());
    for (int index = 0; index < declared.size(); index++) {
      if (from.stored().get(index).inserted()) {
        inserted.add(declared.get(index));
      }
    }
    return inserted;
  }

  /** One of the snapshot's questions, whose options are these copies. */
  public Question question(Question stored) {
    if (!holdsFacts(stored)) {
      return stored;
    }
    // In a player's view, the fact behind an option may be hidden.
    return stored.withOptions(
        stored.getOptions().stream()
            .map(option -> Objects.requireNonNullElse(live(option), option))
            .toList());
  }

  private @Nullable Object live(Object option) {
    if (option instanceof Lasting fact) {
      return ofRank(fact.rank());
    }
    return option instanceof FactOption stored ? thawed(stored.value()) : option;
  }

  private @Nullable Object thawed(@Nullable Object value) {
    if (value instanceof StoredFact.BuiltIn fact) {
      return ofRank(fact.rank());
    }
    if (value instanceof StoredFact.Declared fact) {
      return declared.get(fact.index());
    }
    if (value instanceof StoredFact.Deleted deleted) {
      return deleted.fact().copy();
    }
    if (!(value instanceof StoredFact.Several several)) {
      return value;
    }
    IdentityHashMap<StoredFact.Several, Object> made =
        shared == null ? new IdentityHashMap<>(4) : shared;
    shared = made;
    if (!made.containsKey(several)) {
      made.put(several, several(several.type(), several.items()));
    }
    return made.get(several);
  }

  private Object several(Class<?> type, List<@Nullable Object> items) {
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      IntStream.range(0, items.size())
          .forEach(index -> Array.set(array, index, thawed(items.get(index))));
      return array;
    }
    if (Map.class.isAssignableFrom(type)) {
      Map<@Nullable Object, @Nullable Object> map = empty(type);
      for (int index = 0; index < items.size(); index += 2) {
        map.put(thawed(items.get(index)), thawed(items.get(index + 1)));
      }
      return map;
    }
    Collection<@Nullable Object> collection = empty(type);
    items.forEach(item -> collection.add(thawed(item)));
    return collection;
  }

  // DRL's collections are raw, and so hold anything.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T> T empty(Class<?> type) {
    try {
      return (T) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException("cannot make a " + type.getSimpleName(), error);
    }
  }

  private @Nullable Lasting ofRank(int rank) {
    for (Lasting fact : builtIn) {
      if (fact.rank() == rank) {
        return fact;
      }
    }
    return null;
  }
}
