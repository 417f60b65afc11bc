package ruleboard.rules.state;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.facts.Fact;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Owned;
import ruleboard.facts.Plain;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.TypeNotes;

/** Reads live facts, built-in and declared alike, into values and words. */
public final class FactReader {
  /** Facts may hold each other in a circle. */
  private static final int DEEPEST = 2;

  private final Schema schema;
  private final boolean discreet;

  /** If it is discreet, a hidden fact that another holds goes by its type alone. */
  public FactReader(Schema schema, boolean discreet) {
    this.schema = schema;
    this.discreet = discreet;
  }

  /** Every lasting fact of a snapshot. */
  public List<Fact> facts(Snapshot snapshot) {
    Thawer live = new Thawer(schema, snapshot);
    List<Fact> facts = new ArrayList<>();
    for (Lasting fact : live.builtIn()) {
      Map<String, @Nullable Object> fields = plain(fact.fields(), 0);
      facts.add(
          new Fact(
              typeName(fact),
              fact.toString(),
              fields,
              owner(fact),
              fields.get("at") instanceof Square at ? at : null,
              fact.toString(),
              false));
    }
    Map<String, Integer> named = new HashMap<>();
    for (Object fact : live.declared()) {
      String title = title(fact);
      int nth = named.merge(title, 1, Integer::sum);
      facts.add(
          new Fact(
              typeName(fact),
              nth == 1 ? title : title + " #" + nth,
              fields(fact),
              owner(fact),
              square(fact),
              label(fact),
              isListed(fact)));
    }
    return facts;
  }

  /** The declared facts that tools list, without their bookkeeping, in no order. */
  Map<Object, Long> shown(Snapshot snapshot) {
    Map<Object, Long> counts = new HashMap<>();
    for (Object fact : new Thawer(schema, snapshot).declared()) {
      if (isListed(fact)) {
        Map<String, @Nullable Object> fields = new HashMap<>(fields(fact));
        fields
            .keySet()
            .removeAll(
                requireNonNull(schema.declared(fact.getClass())).notes().bookkeepingFields());
        counts.merge(List.of(typeName(fact), fields), 1L, Long::sum);
      }
    }
    return counts;
  }

  public String typeName(Object fact) {
    DeclaredType type = schema.declared(fact.getClass());
    return type == null ? fact.getClass().getSimpleName() : type.name();
  }

  public boolean isListed(Object fact) {
    DeclaredType type = schema.declared(fact.getClass());
    return type != null && type.notes().lasting() && !type.notes().bookkeeping();
  }

  /** The fields of a declared fact, as values that later changes leave alone. */
  public Map<String, @Nullable Object> fields(Object fact) {
    return plain(raw(fact), 0);
  }

  /** The player that a fact is about. */
  public @Nullable String owner(Object fact) {
    DeclaredType type = schema.declared(fact.getClass());
    if (type == null) {
      return fact instanceof Owned owned
          ? owned.getPlayer()
          : fact instanceof Outcome outcome ? outcome.winner() : null;
    }
    Object owner = type.ownerField() < 0 ? null : type.get(fact, type.ownerField());
    return owner instanceof Collection<?> ? null : players(owner).stream().findFirst().orElse(null);
  }

  /** The only players who may see a fact, or null if all may. */
  public @Nullable Set<String> seenBy(Object fact) {
    DeclaredType type = schema.declared(fact.getClass());
    return type == null || type.notes().seenBy() == null
        ? null
        : players(type.get(fact, type.ownerField()));
  }

  private Set<String> players(@Nullable Object value) {
    if (value instanceof Collection<?> several) {
      return several.stream().flatMap(each -> players(each).stream()).collect(toSet());
    }
    if (value instanceof Owned owned) {
      return Set.of(owned.getPlayer());
    }
    return value == null || schema.declared(value.getClass()) != null
        ? Set.of()
        : Set.of(value.toString());
  }

  /** Where a declared fact lies: the first square among its fields. */
  public @Nullable Square square(Object fact) {
    return raw(fact).values().stream()
        .map(FactReader::asSquare)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private static @Nullable Square asSquare(@Nullable Object value) {
    return (value instanceof Plain kits ? kits.plain() : value) instanceof Square square
        ? square
        : null;
  }

  /** Such as "Shield of robot 2" or "Pit on a1". */
  public String title(Object fact) {
    Square square = square(fact);
    return ownedTitle(fact) + (square == null ? "" : " on " + square);
  }

  /** Such as "Shield of robot 2". */
  public String ownedTitle(Object fact) {
    String owner = owner(fact);
    return typeName(fact) + (owner == null ? "" : " of " + schema.terms().nameOf(owner));
  }

  /** The fields of a declared fact that no rule sets, and that its title lacks. */
  public String constants(Object fact) {
    DeclaredType type = requireNonNull(schema.declared(fact.getClass()));
    Map<String, @Nullable Object> rest = rest(fact);
    rest.keySet().removeIf(type::canChange);
    return pairs(plain(rest, 1), " ");
  }

  /** A declared fact in its author's words, or else as "Shield (strength 2)". */
  public String label(Object fact) {
    return label(fact, 0);
  }

  private String label(Object fact, int depth) {
    DeclaredType type = requireNonNull(schema.declared(fact.getClass()));
    Function<@Nullable Object, String> words =
        value ->
            value != null && isOpen(value, depth)
                ? label(value, depth + 1)
                : Fact.text(plain(value, depth + 1));
    String template = type.notes().label();
    if (template != null) {
      Map<String, @Nullable Object> values = raw(fact);
      return TypeNotes.PLACEHOLDER
          .matcher(template)
          .replaceAll(
              field -> Matcher.quoteReplacement(words.apply(values.get(field.group(1).strip()))));
    }
    String rest =
        rest(fact).entrySet().stream()
            .map(field -> field.getKey() + " " + words.apply(field.getValue()))
            .collect(joining(", "));
    return type.name() + (rest.isEmpty() ? "" : " (" + rest + ")");
  }

  /** What players pick an option by. For a fact with no label, that is how Drools writes it. */
  public String optionName(Object option) {
    if (option instanceof Collection<?> items) {
      return items.stream().map(this::optionName).collect(joining(", ", "[", "]"));
    }
    DeclaredType type = schema.declared(option.getClass());
    if (type != null && type.notes().label() != null) {
      return label(option);
    }
    boolean mayCircle =
        type != null
            && raw(option).values().stream()
                .anyMatch(
                    value -> value instanceof Map<?, ?> || Freezer.holdsDeclared(schema, value));
    return mayCircle
        ? typeName(option) + "( " + pairs(fields(option), "=") + " )"
        : MergedPacks.asWritten(option.toString());
  }

  /** The label of a declared fact, and each of its texts and squares but its owner. */
  List<String> nicknames(Object fact) {
    return nicknames(fact, 0);
  }

  private List<String> nicknames(Object fact, int depth) {
    if (schema.declared(fact.getClass()) == null) {
      return List.of();
    }
    Stream<?> names =
        Stream.concat(
            rest(fact).values().stream()
                .filter(value -> value instanceof String || value instanceof Enum<?>),
            Stream.ofNullable(square(fact)));
    return Stream.concat(Stream.of(label(fact, depth), title(fact)), names.map(String::valueOf))
        .toList();
  }

  /** A value in the form that a {@link Fact} has it. */
  public @Nullable Object plain(@Nullable Object value) {
    return plain(value, 0);
  }

  private @Nullable Object plain(@Nullable Object value, int depth) {
    if (value instanceof Plain kits) {
      return kits.plain();
    }
    if (value instanceof Lasting fact) {
      return new Fact.Ref(typeName(fact), fact.shortName(), List.of(fact.toString()));
    }
    if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, item) -> copy.put(plain(key, depth), plain(item, depth)));
      return Collections.unmodifiableMap(copy);
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(item -> plain(item, depth)).toList();
    }
    if (value != null && value.getClass().isArray()) {
      return IntStream.range(0, Array.getLength(value))
          .mapToObj(index -> plain(Array.get(value, index), depth))
          .toList();
    }
    if (value == null || schema.declared(value.getClass()) == null) {
      return value;
    }
    String type = typeName(value);
    return isOpen(value, depth)
        ? new Fact.Ref(
            type,
            type + " (" + pairs(plain(raw(value), depth + 1), " ") + ")",
            nicknames(value, depth + 1))
        : new Fact.Ref(type, type, List.of());
  }

  /** Whether a value is a declared fact whose fields may be told. */
  private boolean isOpen(Object value, int depth) {
    return schema.declared(value.getClass()) != null
        && depth < DEEPEST
        && !(discreet && seenBy(value) != null);
  }

  private Map<String, @Nullable Object> plain(Map<String, ?> fields, int depth) {
    Map<String, @Nullable Object> plain = new LinkedHashMap<>();
    fields.forEach((name, value) -> plain.put(name, plain((Object) value, depth)));
    return plain;
  }

  private Map<String, @Nullable Object> raw(Object fact) {
    DeclaredType type = requireNonNull(schema.declared(fact.getClass()));
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    type.fields().forEach(field -> fields.put(field.getName(), type.get(fact, fields.size())));
    return fields;
  }

  /** The fields that are neither the owner, the square nor bookkeeping. */
  private Map<String, @Nullable Object> rest(Object fact) {
    DeclaredType type = requireNonNull(schema.declared(fact.getClass()));
    Map<String, @Nullable Object> rest = raw(fact);
    rest.entrySet().stream()
        .filter(field -> asSquare(field.getValue()) != null)
        .findFirst()
        .map(Map.Entry::getKey)
        .ifPresent(rest::remove);
    if (owner(fact) != null) {
      rest.remove(type.fields().get(type.ownerField()).getName());
    }
    rest.keySet().removeAll(type.notes().bookkeepingFields());
    return rest;
  }

  private static String pairs(Map<String, @Nullable Object> fields, String between) {
    return fields.entrySet().stream()
        .map(field -> field.getKey() + between + Fact.text(field.getValue()))
        .collect(joining(", "));
  }
}
