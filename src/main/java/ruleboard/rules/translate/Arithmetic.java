package ruleboard.rules.translate;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** Compares and works with numbers of any classes. Written rules call these. */
public final class Arithmetic {
  private Arithmetic() {}

  static double order(Number one, Number other) {
    if (isWhole(one) && isWhole(other)) {
      return Long.compare(one.longValue(), other.longValue());
    }
    double left = one.doubleValue();
    double right = other.doubleValue();
    if (left != right) {
      return left - right;
    }
    boolean areExact = isExactAsDouble(one) && isExactAsDouble(other);
    return areExact || Double.isInfinite(left) ? 0 : decimal(one).compareTo(decimal(other));
  }

  private static boolean isExactAsDouble(Number number) {
    return isFloating(number) || (isWhole(number) && Math.abs(number.doubleValue()) < 0x1p53);
  }

  /** Arithmetic as Java does it, on values whose types are known only as the rules run. */
  public static Object calculate(@Nullable Object one, char operator, @Nullable Object other) {
    if (operator == '+' && (one instanceof String || other instanceof String)) {
      return String.valueOf(one) + other;
    }
    Number left = number(one);
    Number right = number(other);
    if ((left instanceof BigInteger && (isWhole(right) || right instanceof BigInteger))
        || (right instanceof BigInteger && isWhole(left))) {
      return (operator == '/'
              ? decimal(left).divideToIntegralValue(decimal(right))
              : inDecimals(decimal(left), operator, decimal(right)))
          .toBigInteger();
    }
    if (!(isWhole(left) || isFloating(left)) || !(isWhole(right) || isFloating(right))) {
      return inDecimals(decimal(left), operator, decimal(right));
    }
    if (left instanceof Double || right instanceof Double) {
      return inDoubles(left.doubleValue(), operator, right.doubleValue());
    }
    if (isFloating(left) || isFloating(right)) {
      return (float) inDoubles(left.floatValue(), operator, right.floatValue());
    }
    long result = inLongs(left.longValue(), operator, right.longValue());
    return left instanceof Long || right instanceof Long ? (Object) result : (Object) (int) result;
  }

  private static long inLongs(long left, char operator, long right) {
    return switch (operator) {
      case '+' -> left + right;
      case '-' -> left - right;
      case '*' -> left * right;
      case '/' -> left / right;
      default -> left % right;
    };
  }

  private static double inDoubles(double left, char operator, double right) {
    return switch (operator) {
      case '+' -> left + right;
      case '-' -> left - right;
      case '*' -> left * right;
      case '/' -> left / right;
      default -> left % right;
    };
  }

  private static BigDecimal inDecimals(BigDecimal left, char operator, BigDecimal right) {
    return switch (operator) {
      case '+' -> left.add(right);
      case '-' -> left.subtract(right);
      case '*' -> left.multiply(right);
      case '/' -> left.divide(right, MathContext.DECIMAL128);
      default -> left.remainder(right);
    };
  }

  public static Number number(@Nullable Object value) {
    if (requireNonNull(value) instanceof Number number) {
      return number;
    }
    throw new IllegalArgumentException(Values.shown(value) + " is no number");
  }

  /** A number for a parameter that takes a whole one. Nothing is cut off. */
  public static long whole(@Nullable Object value) {
    long whole = number(value).longValue();
    if (!Values.same(value, whole)) {
      throw new IllegalArgumentException(value + " is no whole number");
    }
    return whole;
  }

  private static boolean isWhole(Number number) {
    return number instanceof Integer
        || number instanceof Long
        || number instanceof Short
        || number instanceof Byte;
  }

  private static boolean isFloating(Number number) {
    return number instanceof Double || number instanceof Float;
  }

  /** A small double counts as the decimal that it is written as, so 0.1 is a tenth. */
  private static BigDecimal decimal(Number number) {
    return isFloating(number) && Math.abs(number.doubleValue()) >= 0x1p53
        ? new BigDecimal(number.doubleValue())
        : new BigDecimal(number.toString());
  }
}
