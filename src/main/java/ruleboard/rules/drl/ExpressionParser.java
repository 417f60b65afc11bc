package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Parses an {@link Expression} by the precedence of its operators. */
final class ExpressionParser {
  /** The loosest come first. */
  private static final List<Set<String>> OPERATORS =
      List.of(
          Set.of("||"),
          Set.of("&&"),
          Set.of("==", "!="),
          Set.of("<", "<=", ">", ">=", "contains", "~=", "instanceof"),
          Set.of("+", "-"),
          Set.of("*", "/", "%"));

  private static final Set<String> CONSTANTS = Set.of("true", "false", "null");

  private static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;
  }

  private final List<Token> tokens;
  private int next;

  ExpressionParser(String text) {
    tokens = Token.allOf(text);
  }

  Optional<Expression> whole() {
    try {
      Expression all = conditional();
      return next == tokens.size() ? Optional.of(all) : Optional.empty();
    } catch (Unreadable beyondThisParser) {
      return Optional.empty();
    }
  }

  private Expression conditional() throws Unreadable {
    Expression test = binary(0);
    if (!take("?")) {
      return test;
    }
    Expression then = conditional();
    expect(":");
    return new Expression.Conditional(test, then, conditional());
  }

  private Expression binary(int level) throws Unreadable {
    if (level == OPERATORS.size()) {
      return unary();
    }
    Expression left = binary(level + 1);
    while (OPERATORS.get(level).contains(Token.at(tokens, next))) {
      String operator = token().text();
      left =
          operator.equals("instanceof")
              ? new Expression.InstanceOf(left, type())
              : new Expression.Binary(left, operator, binary(level + 1));
    }
    return left;
  }

  private Expression unary() throws Unreadable {
    if (take("!") || take("-")) {
      String operator = Token.at(tokens, next - 1);
      return new Expression.Unary(operator, unary());
    }
    if (isCast()) {
      next++;
      String type = type();
      expect(")");
      return new Expression.Cast(type, unary());
    }
    Expression value = primary();
    while (true) {
      if (take(".")) {
        String name = name();
        value =
            take("(")
                ? new Expression.Call(value, name, listUpTo(")"))
                : new Expression.Member(value, name);
      } else if (take("[")) {
        value = new Expression.Index(value, conditional());
        expect("]");
      } else {
        return value;
      }
    }
  }

  /** A dotted name in brackets, with a value and no operator after it. */
  private boolean isCast() {
    int at = next + 1;
    while (Token.at(tokens, at + 1).equals(".")) {
      at += 2;
    }
    if (!Token.at(tokens, next).equals("(")
        || !Token.at(tokens, at + 1).equals(")")
        || at + 2 >= tokens.size()) {
      return false;
    }
    Token after = tokens.get(at + 2);
    return tokens.get(at).isName()
        && (after.isName() || after.text().equals("("))
        && OPERATORS.stream().noneMatch(level -> level.contains(after.text()));
  }

  private Expression primary() throws Unreadable {
    if (take("(")) {
      Expression inner = conditional();
      expect(")");
      return inner;
    }
    if (take("[")) {
      return new Expression.Items(listUpTo("]"));
    }
    Token token = token();
    if (token.isText()
        || Character.isDigit(token.text().charAt(0))
        || CONSTANTS.contains(token.text())) {
      return new Expression.Literal(token.text());
    }
    if (!token.isName()) {
      throw new Unreadable();
    }
    return take("(")
        ? new Expression.Call(null, token.text(), listUpTo(")"))
        : new Expression.Name(token.text());
  }

  private List<Expression> listUpTo(String end) throws Unreadable {
    List<Expression> arguments = new ArrayList<>();
    while (!take(end)) {
      if (!arguments.isEmpty()) {
        expect(",");
      }
      arguments.add(conditional());
    }
    return arguments;
  }

  private String type() throws Unreadable {
    StringBuilder type = new StringBuilder(name());
    while (take(".")) {
      type.append('.').append(name());
    }
    return type.toString();
  }

  private String name() throws Unreadable {
    Token token = token();
    if (!token.isName()) {
      throw new Unreadable();
    }
    return token.text();
  }

  private Token token() throws Unreadable {
    if (next == tokens.size()) {
      throw new Unreadable();
    }
    return tokens.get(next++);
  }

  private boolean take(String text) {
    boolean there = Token.at(tokens, next).equals(text);
    next += there ? 1 : 0;
    return there;
  }

  private void expect(String text) throws Unreadable {
    if (!take(text)) {
      throw new Unreadable();
    }
  }
}
