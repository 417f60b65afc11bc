package ruleboard.rules.drl;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the values that a test reads, such as {@code at.gear} in {@code at.gear != 0}. */
public final class Operands {
  private static final Pattern NO_VALUE =
      Pattern.compile("true|false|null|new|not|in|notin|contains|excludes|memberOf|matches|str");

  private Operands() {}

  /** Their texts. A test that is one call has its receiver and its arguments. */
  public static List<String> of(String test) {
    List<Token> tokens = Token.allOf(test);
    List<String> found = new ArrayList<>();
    int first = Token.at(tokens, 0).equals("!") ? 1 : 0;
    int last = tokens.size() - 1;
    if (endOfChain(tokens, first) > last && Token.at(tokens, last).equals(")")) {
      int open = first;
      while (Token.after(tokens, open) <= last) {
        open = Token.after(tokens, open);
      }
      if (open - 2 > first) {
        found.add(text(test, tokens, first, open - 2));
      }
      addChains(test, tokens, open + 1, found);
    } else {
      addChains(test, tokens, 0, found);
    }
    return found;
  }

  private static void addChains(String test, List<Token> tokens, int from, List<String> found) {
    for (int at = from; at < tokens.size(); at = Math.max(at + 1, endOfChain(tokens, at))) {
      int end = endOfChain(tokens, at);
      boolean isBound = Token.at(tokens, end).equals(":") && at == 0;
      if (end > at && !isBound && !Token.at(tokens, at - 1).matches("\\.|new")) {
        found.add(text(test, tokens, at, end));
      }
    }
  }

  /** The end of a name with its members, calls and indexes. */
  private static int endOfChain(List<Token> tokens, int from) {
    if (from >= tokens.size()
        || !tokens.get(from).isName()
        || NO_VALUE.matcher(tokens.get(from).text()).matches()) {
      return from;
    }
    int at = from + 1;
    while (Token.at(tokens, at).matches("[.(\\[]")) {
      at = Token.at(tokens, at).equals(".") ? at + 2 : Token.after(tokens, at);
    }
    return Math.min(at, tokens.size());
  }

  private static String text(String test, List<Token> tokens, int from, int end) {
    Token last = tokens.get(end - 1);
    return test.substring(tokens.get(from).offset(), last.offset() + last.text().length());
  }
}
