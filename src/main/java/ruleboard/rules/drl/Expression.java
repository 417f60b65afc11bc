package ruleboard.rules.drl;

import java.util.List;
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

  record New(String type, List<Expression> arguments) implements Expression {}

  record Index(Expression of, Expression index) implements Expression {}

  record Unary(String operator, Expression operand) implements Expression {}

  /** The operator may be a word of DRL, as {@code in} or {@code not contains}. */
  record Binary(Expression left, String operator, Expression right) implements Expression {}

  record Conditional(Expression test, Expression then, Expression otherwise)
      implements Expression {}

  record Cast(String type, Expression operand) implements Expression {}

  record InstanceOf(Expression operand, String type) implements Expression {}

  /** A list in square brackets, or what follows {@code in}. */
  record Items(List<Expression> items) implements Expression {}

  /** {@code $name : value}, or with {@code :=} a test if the name has a value already. */
  record Bind(String name, Expression value, boolean unifies) implements Expression {}

  /** What stands before {@code !.}, or before {@code #Type}: a test that fails on anything else. */
  record Checked(Expression operand, @Nullable String type) implements Expression {}

  /** {@code of.( … )}: constraints on another value than the fact at hand. */
  record Within(Expression of, List<Expression> constraints) implements Expression {}

  /**
   * Parses a constraint, or another expression of a condition.
   *
   * @throws Mistake if these records cannot hold it
   */
  static Expression parse(String text) {
    return new ExpressionParser(text).whole();
  }

  /** Whether a constraint is an OOPath, as {@code /items[ n > 1 ]}. Drools builds those itself. */
  static boolean isPath(String constraint) {
    return constraint.matches("(?s)\\s*([\\w$]+\\s*:=?\\s*)?\\??/.*");
  }
}
