package ruleboard.lsp.drl;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.TypeUtils;
import ruleboard.rules.drl.Token;

/** A place in a rule or a function, known by the tokens that come before it. */
final class Site {
  private static final Pattern ENDS_BINDING =
      Pattern.compile("[,;)<>]|[=!<>]=|&&|\\|\\||in|not|contains|memberOf|matches");

  enum Part {
    BETWEEN_BLOCKS,
    ATTRIBUTES,
    CONDITION,
    CODE,
    FIELDS
  }

  /** Takes the token at which its value ends, if that is a field. */
  record Variable(Token token, Optional<ValueType> shape, List<String> roles) {}

  private final Types types;
  private final List<Token> tokens;
  private final Part part;
  private final Map<String, Variable> variables = new LinkedHashMap<>();

  /** Takes the tokens from the start of a block. */
  Site(Types types, List<Token> tokens) {
    this.types = types;
    this.tokens = tokens;
    Part now =
        switch (word(0)) {
          case "rule" -> Part.ATTRIBUTES;
          case "query" -> Part.CONDITION;
          case "function" -> Part.CODE;
          case "declare" -> Part.FIELDS;
          default -> Part.BETWEEN_BLOCKS;
        };
    for (int at = 1; at < tokens.size() && now != Part.BETWEEN_BLOCKS; at++) {
      now = partAfter(at, now);
      if (now == Part.CONDITION
          && word(at + 1).matches(":=?")
          && word(at - 1).matches("[(),;]|when|not|exists|and|or")) {
        bind(at);
      } else if (now == Part.CODE && word(at + 1).matches("[=:,);]")) {
        declare(at);
      }
    }
    part = now;
  }

  Part part() {
    return part;
  }

  Collection<Variable> variables() {
    return variables.values();
  }

  /** The word so many tokens back, from 1. */
  String back(int count) {
    return word(tokens.size() - count);
  }

  /** What stands before the dot that it follows. */
  Optional<ValueType> owner() {
    return ownerOf(tokens.size());
  }

  /** The fact of the pattern, or of the {@code modify}, that it lies in. */
  Optional<ValueType> self() {
    return selfAt(tokens.size());
  }

  boolean isInBrackets() {
    return openBefore(tokens.size()) >= 0;
  }

  /** The word before the bracket that it lies in. */
  String caller() {
    return word(openBefore(tokens.size()) - 1);
  }

  /** Whether it begins one of the changes of a {@code modify}. */
  boolean beginsChange() {
    return word(openBefore(tokens.size())).equals("{")
        && back(1).matches("[{,]")
        && self().isPresent();
  }

  /** What a text that begins here may name. */
  List<String> roles() {
    int last = tokens.size() - 1;
    int open = openBefore(tokens.size());
    if (part == Part.ATTRIBUTES) {
      return back(1).equals("group")
          ? List.of("phase")
          : back(1).matches("rule|extends") ? List.of("rule") : List.of();
    }
    if (back(1).matches("[=!]=")) {
      return rolesOf(last - 1);
    }
    if (word(open - 1).matches("equals|in")) {
      return rolesOf(open - (word(open - 2).matches("\\.|not") ? 3 : 2));
    }
    int index = argumentsBetween(open, tokens.size() + 1) - 1;
    return !back(1).matches("[(,?:]")
        ? List.of()
        : membersAt(open - 1)
            .flatMap(member -> member.parameters().stream())
            .filter(all -> index < all.size())
            .map(all -> all.get(index).role())
            .distinct()
            .toList();
  }

  private Part partAfter(int at, Part now) {
    if (word(0).equals("function")) {
      return word(at).equals("}") && openBefore(at + 1) < 0 ? Part.BETWEEN_BLOCKS : now;
    }
    if (Token.isKeyword(tokens, at, "end") && openBefore(at) < 0) {
      return Part.BETWEEN_BLOCKS;
    }
    return Token.isKeyword(tokens, at, "then")
        ? Part.CODE
        : now == Part.ATTRIBUTES && word(at).equals("when") ? Part.CONDITION : now;
  }

  private void bind(int at) {
    int end = at + 2;
    while (end < tokens.size() && !ENDS_BINDING.matcher(word(end)).matches()) {
      end = Token.after(tokens, end);
    }
    Optional<ValueType> pattern =
        types.named(word(at + 2)).filter(type -> word(at + 3).equals("("));
    if (pattern.isPresent() || end < tokens.size()) {
      variables.put(
          word(at),
          new Variable(
              tokens.get(at),
              pattern.isPresent() ? pattern : endingAt(end - 1),
              pattern.isPresent() ? List.of() : rolesOf(end - 1)));
    }
  }

  private void declare(int at) {
    Optional<ValueType> shape = types.named(word(at - 1));
    if (word(at - 1).equals(">") && word(at - 4).equals("List")) {
      shape =
          Optional.of(
              new ValueType.Java(
                  types.named(word(at - 2)).orElse(null) instanceof ValueType.Java item
                      ? TypeUtils.parameterize(List.class, item.type())
                      : List.class));
    } else if (word(at - 1).equals("var")) {
      int end = Token.texts(tokens.subList(at, tokens.size())).indexOf(";");
      shape = end < 0 ? Optional.empty() : endingAt(at + end - 1);
    }
    if (tokens.get(at).isName() && shape.isPresent()) {
      variables.put(word(at), new Variable(tokens.get(at), shape, List.of()));
    }
  }

  /** The type of the expression whose last token that is. */
  private Optional<ValueType> endingAt(int last) {
    if (last < 0 || last >= tokens.size()) {
      return Optional.empty();
    }
    if (word(last).matches("[)\\]]")) {
      return inBrackets(openBefore(last), last);
    }
    if (tokens.get(last).isText()) {
      return types.named("String");
    }
    String name = word(last);
    if (word(last - 1).equals(".")) {
      return ownerOf(last).flatMap(owner -> types.result(owner, name, -1));
    }
    return Optional.ofNullable(variables.get(name))
        .flatMap(Variable::shape)
        .or(
            () ->
                selfAt(last)
                    .filter(self -> !Character.isUpperCase(name.charAt(0)))
                    .flatMap(
                        self ->
                            name.equals("this") ? Optional.of(self) : types.result(self, name, -1)))
        .or(() -> Optional.ofNullable(types.globals().get(name)))
        .or(() -> types.named(name).map(ValueType.Name::new));
  }

  private Optional<ValueType> inBrackets(int open, int close) {
    if (open < 1) {
      return Optional.empty();
    }
    String name = word(open - 1);
    if (word(open).equals("[")) {
      return endingAt(open - 1).flatMap(list -> types.result(list, "get", 1));
    }
    if (!tokens.get(open - 1).isName()) {
      return word(open + 1).equals("(") && word(open + 3).equals(")")
          ? types.named(word(open + 2))
          : endingAt(close - 1);
    }
    if (word(open - 2).equals("new")) {
      return types.named(name);
    }
    return (word(open - 2).equals(".") ? ownerOf(open - 1) : selfAt(open - 1))
        .flatMap(owner -> types.result(owner, name, argumentsBetween(open, close)))
        .or(
            () ->
                Optional.ofNullable(types.functions().get(name))
                    .flatMap(function -> types.named(Token.at(function.block().tokens(), 1))));
  }

  /** What stands before the dot before a token. */
  private Optional<ValueType> ownerOf(int at) {
    return endingAt(at - (word(at - 2).equals("!") ? 3 : 2));
  }

  private Optional<ValueType> selfAt(int at) {
    for (int open = openBefore(at); open > 0; open = openBefore(open)) {
      if (word(open).equals("{")
          && word(open - 1).equals(")")
          && word(openBefore(open - 1) - 1).equals("modify")) {
        return endingAt(open - 2);
      }
      Optional<ValueType> pattern = types.named(word(open - 1));
      if (word(open).equals("(") && pattern.isPresent() && !word(open - 2).matches("new|\\.")) {
        return pattern;
      }
    }
    return Optional.empty();
  }

  /** The members that the name at a token may be. */
  private Stream<Member> membersAt(int at) {
    boolean isNew = word(at - 1).equals("new");
    Optional<ValueType> owner =
        isNew
            ? types.named(word(at)).map(ValueType.Name::new)
            : word(at - 1).equals(".") ? ownerOf(at) : selfAt(at);
    return owner.stream()
        .flatMap(shape -> types.membersOf(shape).stream())
        .filter(member -> member.name().equals(word(at)) || member.inJava().equals(word(at)));
  }

  /** Those of the field, the getter or the variable that ends at a token. */
  private List<String> rolesOf(int last) {
    Variable variable = variables.get(word(last));
    return variable != null && !word(last - 1).equals(".")
        ? variable.roles()
        : membersAt(word(last).equals(")") ? openBefore(last) - 1 : last)
            .filter(member -> member.parameters().isEmpty())
            .map(member -> member.named().role())
            .toList();
  }

  private int argumentsBetween(int open, int close) {
    int count = close > open + 1 ? 1 : 0;
    for (int at = open + 1; at < Math.min(close, tokens.size()); at = Token.after(tokens, at)) {
      count += word(at).equals(",") ? 1 : 0;
    }
    return count;
  }

  /** The innermost bracket that is open before a token, or -1. */
  private int openBefore(int at) {
    int depth = 0;
    for (int each = at - 1; each >= 0; each--) {
      String word = word(each);
      depth += word.length() != 1 ? 0 : ")]}".contains(word) ? 1 : "([{".contains(word) ? -1 : 0;
      if (depth < 0) {
        return each;
      }
    }
    return -1;
  }

  private String word(int at) {
    return Token.at(tokens, at);
  }
}
