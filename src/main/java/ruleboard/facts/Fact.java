package ruleboard.facts;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/**
 * A lasting fact as a value, whether it is built in or an author declared it.
 *
 * @param id tells it from the other facts of its state, as in {@code Shield of robot 2}
 * @param fields each is null, a number, a truth value, a text, a square, a {@link Ref}, a list or
 *     map of these, or another immutable value that its {@code toString} names
 * @param owner the player whose it is, if any
 * @param square where it lies, if anywhere
 * @param label the fact in a few words, without its owner and its square
 * @param listed whether tools list it. They do not if it is bookkeeping, or is drawn as a piece.
 */
@PublicApi
public record Fact(
    String type,
    String id,
    Map<String, @Nullable Object> fields,
    @Nullable String owner,
    @Nullable Square square,
    String label,
    boolean listed) {
  /**
   * Another fact that a field holds.
   *
   * @param name what people call it: a robot's number, or else its id
   * @param nicknames other texts by which a step may name it
   */
  public record Ref(String type, Object name, List<String> nicknames) {
    public boolean isNamed(String text) {
      return toString().equalsIgnoreCase(text)
          || nicknames.stream().anyMatch(text::equalsIgnoreCase);
    }

    @Override
    public String toString() {
      return name.toString();
    }
  }

  public Fact {
    fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
  }

  /**
   * What tells a held fact from others of its type: its first text that is not its owner. It may be
   * empty. Not public API.
   */
  public static String nameIn(Map<String, ?> fields, String owner) {
    return fields.values().stream()
        .filter(value -> value instanceof String && !value.equals(owner))
        .map(String::valueOf)
        .findFirst()
        .orElse("");
  }

  /** A field's value as tables and saved games write it. */
  public static String text(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return text(
          map.entrySet().stream()
              .map(each -> text(each.getKey()) + ": " + text(each.getValue()))
              .toList());
    }
    if (value instanceof Collection<?> items && !items.isEmpty()) {
      return items.stream()
          .map(item -> item instanceof Collection<?> ? "[" + text(item) + "]" : text(item))
          .collect(joining(", "));
    }
    return value == null || value instanceof Collection<?> ? "-" : value.toString();
  }

  @Override
  public String toString() {
    return id + ": " + fields;
  }
}
