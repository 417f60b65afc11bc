package ruleboard.rules.translate;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.rules.drl.Mistake;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/**
 * The operators of a condition: Java's, but with {@code ==} as {@link Values#same}, and DRL's
 * words.
 */
final class Operators {
  private Operators() {}

  static Code apply(Code left, String operator, Code right) {
    return switch (operator) {
      case "&&", "||" -> truth("(%s %s %s)", test(left), operator, test(right));
      case "==" -> same(beside(left, right), beside(right, left));
      case "!=" -> truth("(!%s)", apply(left, "==", right));
      case "<", "<=", ">", ">=" -> order(beside(left, right), operator, beside(right, left));
      case "contains" -> contains(left, Literals.asText(right));
      case "memberOf" -> contains(right, Literals.asText(left));
      case "matches", "~=" -> ofText(left, "%1$s.matches(%2$s)", right);
      case "startsWith", "endsWith" -> ofText(left, "%1$s." + operator + "(%2$s)", right);
      case "length" -> ofText(left, "%1$s.length() == " + right, left);
      case "soundslike" ->
          ofText(
              left,
              "org.mvel2.util.Soundex.soundex(%1$s).equals(org.mvel2.util.Soundex.soundex(%2$s))",
              right);
      case "&", "|", "^", "<<", ">>", ">>>" -> bits(left, operator, right);
      case "+", "-", "*", "/", "%" -> arithmetic(left, operator, right);
      default -> throw new Mistake(operator, "there is no operator " + operator);
    };
  }

  static Code unary(String operator, Code value) {
    if (operator.equals("!")) {
      return truth("(!%s)", test(value));
    }
    return value.isPlainNumber()
        ? Code.of(value.widest(value), "(%s %s)", operator, value)
        : apply(
            Literals.of(operator.equals("+") ? "0" : "-1"),
            operator.equals("-") ? "*" : operator.replace('~', '^'),
            value);
  }

  static Code test(Code value) {
    if (!value.mayBe(Boolean.class)) {
      throw new Mistake("", "a test must be true or false, and this is " + value.kind());
    }
    return value.is(Boolean.class) ? value : value.as(Boolean.class);
  }

  /** {@code ? :}, whose sides come to one type as in Java. */
  static Code choice(Code test, Code then, Code otherwise) {
    Code one = then.isPlainNumber() && otherwise.isPlainNumber() ? then : Literals.asText(then);
    Code other =
        then.isPlainNumber() && otherwise.isPlainNumber() ? otherwise : Literals.asText(otherwise);
    Class<?> type = common(one, other);
    return new Code(
        "(%s ? %s : %s)".formatted(test(test), one.as(type), other.as(type)),
        type,
        !type.isPrimitive() && (one.mayBeNull() || other.mayBeNull()),
        "");
  }

  private static Class<?> common(Code one, Code other) {
    if (one.isNull() || other.isNull()) {
      return one.isNull() && other.isNull()
          ? Object.class
          : one.isNull() ? other.boxed() : one.boxed();
    }
    if (one.boxed() == other.boxed()) {
      return one.raw().isPrimitive() ? one.raw() : other.raw();
    }
    if (one.isPlainNumber() && other.isPlainNumber()) {
      return one.widest(other);
    }
    if (one.is(other.boxed())) {
      return other.boxed();
    }
    Class<?> shared = one.boxed();
    while (!other.is(shared)) {
      shared = requireNonNullElse(shared.getSuperclass(), Object.class);
    }
    return shared;
  }

  /** A literal as it is meant beside another value. */
  private static Code beside(Code value, Code other) {
    Code meant = other.isPlainNumber() ? value : Literals.asText(value);
    if (!other.raw().isEnum() || !meant.text().matches("\"[^\"]*\"")) {
      return meant;
    }
    String name = meant.text().substring(1, meant.text().length() - 1);
    List<String> constants =
        Stream.of(other.raw().getEnumConstants()).map(each -> ((Enum<?>) each).name()).toList();
    return Code.of(
        other.raw(),
        "%s.%s",
        Code.nameOf(other.raw()),
        Scalars.among(name, constants)
            .orElseThrow(
                () ->
                    new Mistake(
                        name,
                        other.kind()
                            + " is never \""
                            + name
                            + "\""
                            + NearWord.hint(name, constants))));
  }

  private static Code same(Code left, Code right) {
    if (left.isNull() || right.isNull()) {
      return truth("java.util.Objects.isNull(%s)", left.isNull() ? right : left);
    }
    if (left.raw() == right.raw() && (left.raw().isPrimitive() || left.raw().isEnum())) {
      return truth("(%s == %s)", left, right);
    }
    boolean numbers = mayBeNumber(left) && mayBeNumber(right);
    boolean lists = left.is(Collection.class) && right.is(Collection.class);
    if (!numbers && !lists && !left.mayBe(right.boxed())) {
      throw new Mistake(
          "==",
          "%s is never equal to %s; compare like with like%s"
              .formatted(
                  left.kind(),
                  right.kind(),
                  left.is(String.class) || right.is(String.class)
                      ? ", or \"\" + a value with a text"
                      : ""));
    }
    return truth(
        "%s(%s, %s)", numbers ? Code.VALUES + ".same" : "java.util.Objects.equals", left, right);
  }

  private static Code order(Code left, String operator, Code right) {
    if (left.isPlainNumber() && right.isPlainNumber()) {
      // Java would round a long that stands beside a double, and an int beside a float.
      boolean rounds =
          left.isFloating() != right.isFloating() && (left.is(Long.class) || right.is(Long.class));
      if (!rounds) {
        return truth(
            "(%s%s %s %s)",
            left.isFloating() || right.isFloating() ? "(double) " : "", left, operator, right);
      }
    } else if (!(mayBeNumber(left) && mayBeNumber(right))
        && !(left.mayBe(Comparable.class) && left.mayBe(right.boxed()) && !left.isNull())) {
      throw mixed(left, operator, right);
    }
    return truth("(%s.compare(%s, %s) %s 0)", Code.VALUES, left, right, operator);
  }

  private static Code contains(Code whole, Code part) {
    if (whole.is(Collection.class) && !part.mayBe(Number.class)) {
      return truth("%s.holds(%s, %s)", Code.VALUES, whole, part);
    }
    if (!whole.raw().isArray()
        && Stream.of(String.class, Iterable.class, Map.class).noneMatch(whole::mayBe)) {
      throw new Mistake(
          "contains", "only a list or a text contains anything, and this is " + whole.kind());
    }
    return truth("%s.contains(%s, %s)", Code.VALUES, whole, part);
  }

  /** A test of a text, which a null fails. */
  private static Code ofText(Code left, String test, Code right) {
    return truth(
        "(java.util.Objects.nonNull(%s) && %s)",
        left, test.formatted("String.valueOf(" + left + ")", "String.valueOf(" + right + ")"));
  }

  private static Code bits(Code left, String operator, Code right) {
    boolean shifts = operator.length() > 1;
    if (!shifts && left.is(Boolean.class) && right.is(Boolean.class)) {
      return truth("(%s %s %s)", left, operator, right);
    }
    if (!left.isPlainNumber()
        || !right.isPlainNumber()
        || left.isFloating()
        || right.isFloating()) {
      throw mixed(left, operator, right);
    }
    return Code.of(left.widest(shifts ? left : right), "(%s %s %s)", left, operator, right);
  }

  private static Code arithmetic(Code left, String operator, Code right) {
    if (operator.equals("+") && (left.is(String.class) || right.is(String.class))) {
      return Code.of(String.class, "(%s + %s)", left, right);
    }
    if (left.isPlainNumber() && right.isPlainNumber()) {
      return Code.of(left.widest(right), "(%s %s %s)", left, operator, right);
    }
    if (!mayBeNumber(left) || !mayBeNumber(right)) {
      throw mixed(left, operator, right);
    }
    Code result =
        Code.of(Object.class, "%s.calculate(%s, '%s', %s)", Code.NUMBERS, left, operator, right);
    if (operator.equals("+") && (left.mayBe(String.class) || right.mayBe(String.class))) {
      return result;
    }
    return result.as(
        left.is(BigDecimal.class) || right.is(BigDecimal.class) ? BigDecimal.class : Number.class);
  }

  private static boolean mayBeNumber(Code value) {
    return value.isPlainNumber()
        || value.is(Number.class)
        || value.raw().isAssignableFrom(Integer.class);
  }

  private static Mistake mixed(Code left, String operator, Code right) {
    return new Mistake(
        operator,
        "%s cannot stand between %s and %s".formatted(operator, left.kind(), right.kind()));
  }

  /**
   * None is a constant to Java, since Drools' compiler writes bad bytecode for some tests that hold
   * one.
   */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  static Code truth(String format, Object... parts) {
    String test = format.formatted(parts);
    return Code.of(
        boolean.class,
        test.matches("(?s).*([\\w$]\\(|\\$).*") ? "%s" : "Boolean.valueOf(%s).booleanValue()",
        test);
  }
}
