package ruleboard.rules.generate;

import java.lang.reflect.Modifier;
import java.util.Collection;
import org.apache.commons.lang3.ClassUtils;
import ruleboard.rules.compiled.Values;

/** MVEL's operators as Java. Where MVEL would turn one type into another, it is an obstacle. */
final class Operators {
  private static final String VALUES = Values.class.getName();

  private Operators() {}

  static Code apply(Code left, String operator, Code right) {
    return switch (operator) {
      case "&&", "||" -> truth("(%s %s %s)", test(left), operator, test(right));
      case "==" -> same(left, right);
      case "!=" -> truth("(!%s)", same(left, right));
      case "<", "<=", ">", ">=" -> order(left, operator, right);
      case "contains" -> contains(left, right);
      case "~=" -> truth("%s.matches(%s)", left.as(String.class), right.as(String.class));
      default -> arithmetic(left, operator, right);
    };
  }

  static Code test(Code value) {
    if (!value.is(Boolean.class)) {
      throw new Obstacle("a test that is not known to be true or false");
    }
    return value;
  }

  private static Code same(Code left, Code right) {
    boolean primitive = left.raw().isPrimitive() || right.raw().isPrimitive();
    if (left.isNull() || right.isNull()) {
      return truth("((Object) %s == %s)", left, right);
    }
    if (left.raw() == right.raw() && (primitive || left.raw().isEnum())) {
      return truth("(%s == %s)", left, right);
    }
    if (left.raw() == right.raw() && Modifier.isFinal(left.raw().getModifiers())) {
      return truth("java.util.Objects.equals(%s, %s)", left, right);
    }
    if (left.is(Number.class) && right.is(Number.class) && boxed(left) != boxed(right)) {
      return truth("(%s == %s)", number(left), number(right));
    }
    if (!left.is(boxed(right)) && !right.is(boxed(left))) {
      throw mixed(left, right);
    }
    return truth("%s.same(%s, %s)", VALUES, left, right);
  }

  private static Code order(Code left, String operator, Code right) {
    if (left.is(Number.class) || right.is(Number.class)) {
      if (!mayBeNumber(left) || !mayBeNumber(right)) {
        throw mixed(left, right);
      }
      return truth("(%s %s %s)", number(left), operator, number(right));
    }
    if (left.raw() != right.raw() || !left.is(Comparable.class) || left.raw().isPrimitive()) {
      throw mixed(left, right);
    }
    return truth("(%s.compareTo(%s) %s 0)", left, right, operator);
  }

  private static Code contains(Code whole, Code part) {
    if (whole.is(Collection.class)) {
      return truth("%s.contains(%s, %s)", VALUES, whole, part);
    }
    if (whole.is(String.class) && part.is(String.class)) {
      return truth("%s.contains(%s)", whole, part);
    }
    throw new Obstacle("contains on " + whole.raw().getSimpleName());
  }

  private static Code arithmetic(Code left, String operator, Code right) {
    if (operator.equals("+") && (left.is(String.class) || right.is(String.class))) {
      return Code.of(String.class, "(%s + %s)", left, right);
    }
    Class<?> type = widest(left, right);
    if (operator.equals("/") && type != double.class) {
      // MVEL gives 1.5 for 3 / 2 in some places, and 1 in others.
      throw new Obstacle("a division of whole numbers");
    }
    return Code.of(type, "(%s %s %s)", left, operator, right);
  }

  static Class<?> widest(Code left, Code right) {
    if (!left.isNumber() || !right.isNumber() || left.is(Float.class) || right.is(Float.class)) {
      throw mixed(left, right);
    }
    if (left.is(Double.class) || right.is(Double.class)) {
      return double.class;
    }
    return left.is(Long.class) || right.is(Long.class) ? long.class : int.class;
  }

  private static boolean mayBeNumber(Code value) {
    return value.isNumber() || value.raw().isAssignableFrom(Integer.class);
  }

  private static Code number(Code value) {
    return value.raw().isPrimitive()
        ? value
        : Code.of(double.class, "%s.doubleValue()", value.as(Number.class));
  }

  private static Class<?> boxed(Code value) {
    return ClassUtils.primitiveToWrapper(value.raw());
  }

  private static Obstacle mixed(Code left, Code right) {
    return new Obstacle(
        "an operator between %s and %s"
            .formatted(left.raw().getSimpleName(), right.raw().getSimpleName()));
  }

  private static Code truth(String format, Object... parts) {
    return Code.of(boolean.class, format, parts);
  }
}
