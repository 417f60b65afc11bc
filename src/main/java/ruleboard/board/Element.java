package ruleboard.board;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Something on a square whose type a pack declares. It has every attribute of its type: a number, a
 * truth value, a text, a {@link Direction} or a list of numbers.
 */
@PublicApi
public record Element(String type, Square at, Map<String, Object> attributes) {
  /** The attribute by which an element sits on an edge of its square. */
  public static final String SIDE = "side";

  public Element {
    attributes = Collections.unmodifiableMap(new TreeMap<>(attributes));
  }

  public int number(String attribute) {
    return get(attribute, Integer.class, "number");
  }

  public boolean is(String attribute) {
    return get(attribute, Boolean.class, "truth value");
  }

  public String text(String attribute) {
    return get(attribute, Object.class, "text").toString();
  }

  public Direction direction(String attribute) {
    return get(attribute, Direction.class, "direction");
  }

  /** Whether a list attribute, such as {@code registers}, holds a number. */
  public boolean lists(String attribute, int number) {
    return get(attribute, List.class, "list").contains(number);
  }

  private <T> T get(String attribute, Class<T> kind, String kindName) {
    Object value = attributes.get(attribute);
    if (value == null || !kind.isInstance(value)) {
      throw new IllegalArgumentException(
          "the element %s has no %s called \"%s\"; its attributes are %s"
              .formatted(type, kindName, attribute, attributes));
    }
    return kind.cast(value);
  }
}
