package ruleboard.rules.drl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.text.Lookalikes;

/** Parses an {@link Expression} by Java's precedence. */
final class ExpressionParser {
  /** The operators that bind more loosely than a comparison, the loosest first. */
  private static final List<String> LOGICAL = List.of("||", "&&", "|", "^", "&");

  /** Those that bind more tightly. */
  private static final List<Set<String>> ARITHMETIC =
      List.of(Set.of("<<", ">>", ">>>"), Set.of("+", "-"), Set.of("*", "/", "%"));

  private static final Set<String> EQUALITY = Set.of("==", "!=");
  private static final Set<String> ORDER = Set.of("<", "<=", ">", ">=", "~=");
  private static final Set<String> WORDS =
      Set.of(
          "in",
          "notin",
          "contains",
          "excludes",
          "memberOf",
          "matches",
          "soundslike",
          "str",
          "instanceof");
  private static final Set<String> CONSTANTS = Set.of("true", "false", "null");
  private static final Set<String> PRIMITIVES =
      Set.of("int", "long", "double", "float", "short", "byte", "char", "boolean");

  private final String text;
  private final List<Token> tokens;
  private int next;

  /** Whether a colon belongs to a {@code ?}, and so binds nothing. */
  private boolean inChoice;

  /** The left side of the last comparison, which {@code n > 1 && < 5} goes on with. */
  private @Nullable Expression subject;

  ExpressionParser(String text) {
    this.text = text;
    tokens = Token.allOf(text);
  }

  Expression whole() {
    Expression all = conditional();
    if (all instanceof Expression.Conditional && word(1).equals(":")) {
      // A name before a choice is meant for all of it.
      next = 2;
      all = new Expression.Bind(word(0), conditional(), false);
    }
    if (next < tokens.size()) {
      throw unreadable();
    }
    return all;
  }

  private Expression conditional() {
    Expression test = logical(0);
    if (!take("?")) {
      return test;
    }
    boolean outer = inChoice;
    inChoice = true;
    Expression then = conditional();
    expect(":");
    Expression otherwise = conditional();
    inChoice = outer;
    return new Expression.Conditional(test, then, otherwise);
  }

  private Expression logical(int level) {
    if (level == LOGICAL.size()) {
      return comparison();
    }
    Expression left = logical(level + 1);
    String operator = LOGICAL.get(level);
    while (take(operator)) {
      Expression right = logical(level + 1);
      left =
          operator.length() == 1 && left instanceof Expression.Bind bind
              ? new Expression.Bind(
                  bind.name(), new Expression.Binary(bind.value(), operator, right), bind.unifies())
              : new Expression.Binary(left, operator, right);
    }
    return left;
  }

  private Expression comparison() {
    Expression left = relation();
    while (EQUALITY.contains(word(next))) {
      left = compared(left);
    }
    return subject == null ? left : alternatives(subject, left);
  }

  private Expression relation() {
    Expression left = bound();
    subject = null;
    if (word(next).equals("(") && startsRestriction(next)) {
      return restriction(left);
    }
    while (!EQUALITY.contains(word(next)) && isComparison(next)) {
      left = compared(left);
    }
    return left;
  }

  private Expression bound() {
    String sign = word(next + 1);
    if (inChoice || !(sign.equals(":") || sign.equals(":="))) {
      return arithmetic(0);
    }
    String name = name();
    next++;
    return new Expression.Bind(name, arithmetic(0), sign.equals(":="));
  }

  /** The operator that follows a left side, and its right side. */
  private Expression compared(Expression left) {
    boolean negated = take("not") || word(next).equals("notin") || word(next).equals("excludes");
    String operator = token().text().replace("notin", "in").replace("excludes", "contains");
    if (operator.equals("str")) {
      expect("[");
      operator = name();
      expect("]");
    }
    Expression test;
    if (operator.equals("instanceof")) {
      test = new Expression.InstanceOf(left, type());
      test = negated ? new Expression.Unary("!", test) : test;
    } else {
      Expression right =
          operator.equals("in")
              ? items()
              : EQUALITY.contains(operator) ? relation() : arithmetic(0);
      test = new Expression.Binary(left, (negated ? "not " : "") + operator, right);
    }
    subject = left instanceof Expression.Bind bind ? bind.value() : left;
    return test;
  }

  private Expression items() {
    expect("(");
    return new Expression.Items(listUpTo(")"));
  }

  /** The further comparisons that leave their left side out. */
  private Expression alternatives(Expression left, Expression first) {
    Expression any = allOf(left, first);
    while (word(next).equals("||") && startsRestriction(next + 1)) {
      next++;
      any = new Expression.Binary(any, "||", allOf(left, restriction(left)));
    }
    return any;
  }

  private Expression allOf(Expression left, Expression first) {
    Expression all = first;
    while (word(next).equals("&&") && startsRestriction(next + 1)) {
      next++;
      all = new Expression.Binary(all, "&&", restriction(left));
    }
    return all;
  }

  private Expression restriction(Expression left) {
    if (left instanceof Expression.Literal literal) {
      throw new Mistake(
          word(next),
          "this goes on to compare %s; write the left side out, or put the field first"
              .formatted(literal.text()));
    }
    if (!take("(")) {
      return compared(left);
    }
    Expression first = restriction(left);
    Expression all = alternatives(requireNonNull(subject), first);
    expect(")");
    return all;
  }

  private boolean startsRestriction(int at) {
    if (word(at).equals("(")) {
      return startsRestriction(at + 1);
    }
    if (!WORDS.contains(word(at))) {
      return isComparison(at);
    }
    // A field or a method may have an operator's name.
    Token after = at + 1 < tokens.size() ? tokens.get(at + 1) : tokens.get(at);
    return at + 1 < tokens.size()
        && (after.isName()
            || after.isText()
            || Character.isDigit(after.text().charAt(0))
            || List.of("in (", "notin (", "str [").contains(word(at) + " " + after.text()));
  }

  private boolean isComparison(int at) {
    return EQUALITY.contains(word(at))
        || ORDER.contains(word(at))
        || WORDS.contains(word(at))
        || (word(at).equals("not") && WORDS.contains(word(at + 1)));
  }

  private Expression arithmetic(int level) {
    if (level == ARITHMETIC.size()) {
      return unary();
    }
    Expression left = arithmetic(level + 1);
    while (ARITHMETIC.get(level).contains(sign())) {
      String operator = sign();
      next += operator.length();
      left = new Expression.Binary(left, operator, arithmetic(level + 1));
    }
    return left;
  }

  /** The next sign. A shift is several tokens, since those also close the arguments of types. */
  private String sign() {
    String sign = word(next);
    while (sign.matches("<|>|>>") && word(next + sign.length()).equals(word(next))) {
      sign += word(next);
    }
    return sign;
  }

  private Expression unary() {
    if (take("!") || take("-") || take("+") || take("~")) {
      String operator = word(next - 1);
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
      if (word(next).equals("!") && word(next + 1).equals(".")) {
        next++;
        value = new Expression.Checked(value, null);
      } else if (take("#")) {
        value = new Expression.Checked(value, name());
      } else if (take(".")) {
        value = take("(") ? new Expression.Within(value, listUpTo(")")) : member(value);
      } else if (take("[")) {
        value = new Expression.Index(value, conditional());
        expect("]");
      } else {
        return value;
      }
    }
  }

  private Expression member(@Nullable Expression of) {
    String name = name();
    if (!startsRestriction(next) && take("(")) {
      return new Expression.Call(of, name, listUpTo(")"));
    }
    return of == null ? new Expression.Name(name) : new Expression.Member(of, name);
  }

  /** A type in brackets, with a value and no operator after it. */
  private boolean isCast() {
    int end = endOfType(next + 1);
    if (!word(next).equals("(") || !word(end).equals(")") || end + 1 >= tokens.size()) {
      return false;
    }
    Token after = tokens.get(end + 1);
    return PRIMITIVES.contains(word(end - 1))
        || (tokens.get(next + 1).isName()
            && (after.isName() || after.isText() || after.text().matches("[(!~]|\\d.*"))
            && !startsRestriction(end + 1)
            && !isComparison(end + 1)
            && !word(end + 2).equals(after.text().equals("!") ? "." : ""));
  }

  private int endOfType(int from) {
    int at = from + 1;
    while (word(at).equals(".")) {
      at += 2;
    }
    if (!word(at).equals("<")) {
      return at;
    }
    int end = at;
    int depth = 0;
    do {
      depth += word(end).equals("<") ? 1 : word(end).equals(">") ? -1 : 0;
      end++;
    } while (depth > 0 && word(end).matches("[<>,.?]|\\p{Alpha}\\w*"));
    return depth == 0 ? end : at;
  }

  private Expression primary() {
    if (take("(")) {
      Expression inner = conditional();
      expect(")");
      return inner;
    }
    if (take("[")) {
      return new Expression.Items(listUpTo("]"));
    }
    if (take("new")) {
      String type = type();
      expect("(");
      return new Expression.New(type, listUpTo(")"));
    }
    Token token = token();
    if (token.isText() || token.text().matches("\\.?\\d.*") || CONSTANTS.contains(token.text())) {
      return new Expression.Literal(token.text());
    }
    next--;
    return member(null);
  }

  private List<Expression> listUpTo(String end) {
    List<Expression> items = new ArrayList<>();
    while (!take(end)) {
      if (!items.isEmpty()) {
        expect(",");
      }
      items.add(conditional());
    }
    return items;
  }

  /** A type's name, without its arguments. */
  private String type() {
    int end = endOfType(next);
    StringBuilder type = new StringBuilder(name());
    while (take(".")) {
      type.append('.').append(name());
    }
    next = end;
    return type.toString();
  }

  private String name() {
    if (next < tokens.size() && !tokens.get(next).isName()) {
      throw unreadable();
    }
    return token().text();
  }

  private Token token() {
    if (next >= tokens.size()) {
      throw unreadable();
    }
    return tokens.get(next++);
  }

  private String word(int at) {
    return Token.at(tokens, at);
  }

  private boolean take(String sign) {
    boolean there = word(next).equals(sign);
    next += there ? 1 : 0;
    return there;
  }

  private void expect(String sign) {
    if (!take(sign)) {
      throw unreadable();
    }
  }

  private Mistake unreadable() {
    String word = word(next);
    String message =
        switch (word) {
          case "=" -> "a condition cannot set anything; == compares";
          case "->", "::" -> "a constraint cannot hold a lambda, but an eval or a function can";
          case "" -> "syntax error: something is missing after `%s`".formatted(text.strip());
          default ->
              "syntax error: did not expect '%s' in `%s`%s"
                  .formatted(word, text.strip(), Lookalikes.hint(text));
        };
    return new Mistake(word, message);
  }
}
