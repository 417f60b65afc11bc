package ruleboard.rules.state;

import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Owned;
import ruleboard.rules.drl.TypeNotes;

/** A type of fact that an author declared: its class, its fields, and what they mean. */
public final class DeclaredType {
  private static final Set<String> OWNER_NAMES = Set.of("player", "owner");

  private final Class<?> type;
  private final TypeNotes notes;
  private final List<Field> fields = new ArrayList<>();
  private final Set<String> changing;

  /** Takes the names of the fields that some rule may set. */
  public DeclaredType(Class<?> type, TypeNotes notes, Predicate<String> isEverSet) {
    this.type = type;
    this.notes = notes;
    for (Class<?> level = type;
        level.getPackageName().equals(type.getPackageName());
        level = level.getSuperclass()) {
      fields.addAll(
          0,
          Stream.of(level.getDeclaredFields())
              .filter(field -> !Modifier.isStatic(field.getModifiers()))
              .toList());
    }
    fields.forEach(field -> field.setAccessible(true));
    changing = fields.stream().map(Field::getName).filter(isEverSet).collect(toSet());
  }

  /** Its name as its author wrote it. */
  public String name() {
    return notes.name();
  }

  public Class<?> type() {
    return type;
  }

  /** Whether a field is declared to be of another declared type. */
  public boolean holds(String field, DeclaredType other) {
    return fields().stream()
        .anyMatch(each -> each.getName().equals(field) && each.getType() == other.type);
  }

  public TypeNotes notes() {
    return notes;
  }

  /** The name that tells it from another pack's type of the same name. */
  public String key() {
    return type.getSimpleName();
  }

  List<Field> fields() {
    return fields;
  }

  boolean canChange(String field) {
    return changing.contains(field);
  }

  /** The index of a field, or -1. */
  int indexOf(@Nullable String field) {
    return fields.stream().map(Field::getName).toList().indexOf(field);
  }

  /** The field that says whose a fact is: who sees it, or else a robot, a player or an owner. */
  int ownerField() {
    int seer = indexOf(notes.seenBy());
    return seer >= 0
        ? seer
        : firstField(
            field ->
                Owned.class.isAssignableFrom(field.getType())
                    || OWNER_NAMES.contains(field.getName()));
  }

  int firstField(Predicate<Field> wanted) {
    return IntStream.range(0, fields.size())
        .filter(index -> wanted.test(fields.get(index)))
        .findFirst()
        .orElse(-1);
  }

  @Nullable Object get(Object fact, int field) {
    try {
      return fields.get(field).get(fact);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(name(), impossible);
    }
  }

  void set(Object fact, int field, @Nullable Object value) {
    try {
      fields.get(field).set(fact, value);
    } catch (IllegalAccessException impossible) {
      throw new LinkageError(name(), impossible);
    }
  }

  Object newFact() {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException("cannot make a " + name(), error);
    }
  }
}
