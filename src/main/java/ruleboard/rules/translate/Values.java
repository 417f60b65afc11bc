package ruleboard.rules.translate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The operators of DRL that Java lacks. Written rules call these. */
public final class Values {
  private Values() {}

  /** {@code ==}: numbers by value, and all else by {@code equals}. */
  @SuppressWarnings("ReferenceEquality") // A short cut.
  public static boolean same(@Nullable Object one, @Nullable Object other) {
    if (one == null || other == null) {
      return one == other;
    }
    if (one instanceof Number number && other instanceof Number its) {
      return Arithmetic.order(number, its) == 0;
    }
    return one == other || one.equals(other);
  }

  public static boolean same(long one, long other) {
    return one == other;
  }

  public static boolean same(double one, double other) {
    return one == other;
  }

  public static boolean same(long one, double other) {
    return Arithmetic.order(one, other) == 0;
  }

  public static boolean same(double one, long other) {
    return same(other, one);
  }

  public static boolean same(boolean one, boolean other) {
    return one == other;
  }

  // Java could not choose among the above where just one side is boxed.

  public static boolean same(@Nullable Object one, long other) {
    return one instanceof Character letter ? letter == other : same(one, Long.valueOf(other));
  }

  public static boolean same(long one, @Nullable Object other) {
    return same(other, one);
  }

  public static boolean same(@Nullable Object one, double other) {
    return same(one, Double.valueOf(other));
  }

  public static boolean same(double one, @Nullable Object other) {
    return same(other, one);
  }

  public static boolean same(@Nullable Object one, boolean other) {
    return one instanceof Boolean truth && truth == other;
  }

  public static boolean same(boolean one, @Nullable Object other) {
    return same(other, one);
  }

  /** Below, at or above zero as one value is to another, or NaN if either is. */
  @SuppressWarnings("unchecked") // Both are of one class.
  public static double compare(@Nullable Object one, @Nullable Object other) {
    requireNonNull(one);
    requireNonNull(other);
    if (one instanceof Number number && other instanceof Number its) {
      return Arithmetic.order(number, its);
    }
    if (!(one instanceof Comparable<?>) || !one.getClass().isInstance(other)) {
      throw new IllegalArgumentException(
          "it cannot tell whether %s or %s is more".formatted(shown(one), shown(other)));
    }
    return ((Comparable<Object>) one).compareTo(other);
  }

  /** {@code contains}, where the item is no number. */
  public static boolean holds(@Nullable Collection<?> items, @Nullable Object item) {
    return items != null && (item == null ? contains(items, null) : items.contains(item));
  }

  /** {@code contains}: of a text, a collection, an array or the keys of a map. */
  public static boolean contains(@Nullable Object whole, @Nullable Object part) {
    if (whole instanceof String text) {
      return part != null && text.contains(part.toString());
    }
    for (Object each : items(whole instanceof Map<?, ?> map ? map.keySet() : whole)) {
      if (same(each, part)) {
        return true;
      }
    }
    return false;
  }

  /** What {@code from} makes of a value. */
  public static List<?> items(@Nullable Object source) {
    if (source instanceof List<?> list) {
      return items(list);
    }
    List<Object> items = new ArrayList<>();
    if (source instanceof Iterable<?> several) {
      several.forEach(items::add);
    } else if (source instanceof Iterator<?> several) {
      several.forEachRemaining(items::add);
    } else if (source != null && source.getClass().isArray()) {
      IntStream.range(0, Array.getLength(source)).forEach(at -> items.add(Array.get(source, at)));
    } else if (source != null) {
      items.add(source);
    }
    return items;
  }

  /**
   * The same where it is known to be a list: Java 17 is slow to test one class for two interfaces.
   */
  public static List<?> items(@Nullable List<?> source) {
    if (source instanceof RandomAccess) {
      return source;
    }
    return source == null ? List.of() : new ArrayList<>(source);
  }

  static String shown(Object value) {
    return value instanceof String ? "\"" + value + "\"" : value.toString();
  }
}
