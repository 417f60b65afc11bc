package ruleboard.rules.drl;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A parsed expression of a condition. */
public sealed interface Expression {
  /** A number, a text in its quotes, {@code true}, {@code false} or {@code null}. */
  record Literal(String text) implements Expression {}

  /** A variable, a field of the fact at hand, a type or {@code this}. */
  record Name(String name) implements Expression {}

  record Member(Expression of, String name) implements Expression {}

  /** A call of a method, or with nothing before it perhaps of a function. */
  record Call(@Nullable Expression of, String name, List<Expression> arguments)
      implements Expression {}

  record Index(Expression of, Expression index) implements Expression {}

  record Unary(String operator, Expression operand) implements Expression {}

  record Binary(Expression left, String operator, Expression right) implements Expression {}

  record Conditional(Expression test, Expression then, Expression otherwise)
      implements Expression {}

  record Cast(String type, Expression operand) implements Expression {}

  record InstanceOf(Expression operand, String type) implements Expression {}

  /** A list in square brackets. */
  record Items(List<Expression> items) implements Expression {}

  /** Parses the part of MVEL and Java that these records can hold. */
  static Optional<Expression> parse(String text) {
    return new ExpressionParser(text).whole();
  }
}
