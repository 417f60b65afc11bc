package ruleboard.rules.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** MVEL's operators, for values whose types are known only as the rules run. */
public final class Values {
  private Values() {}

  /** {@code ==}. MVEL turns a text or a number into the other side's type, which is left to it. */
  public static boolean same(@Nullable Object one, @Nullable Object other) {
    if (one == null || other == null) {
      return one == null && other == null;
    }
    if (one.getClass() != other.getClass() && (isPlain(one) || isPlain(other))) {
      throw new Handover("a comparison of two types");
    }
    return one.equals(other);
  }

  /** {@code contains}, of a collection. */
  public static boolean contains(@Nullable Collection<?> items, @Nullable Object item) {
    if (items == null) {
      return false;
    }
    if (!(item instanceof Number)) {
      return items.contains(item);
    }
    for (Object each : items) {
      if (same(each, item)) {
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
    if (source instanceof Object[] array) {
      return Arrays.asList(array);
    }
    List<Object> items = new ArrayList<>();
    if (source instanceof Iterable<?> several) {
      several.forEach(items::add);
    } else if (source instanceof Iterator<?> several) {
      several.forEachRemaining(items::add);
    } else if (source != null && source.getClass().isArray()) {
      throw new Handover("an array of numbers");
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

  private static boolean isPlain(Object value) {
    return value instanceof String
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Character;
  }
}
