package ruleboard.rules.drl;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A word, a number, a text or a sign of DRL or Java.
 *
 * @param offset where it begins in the text that it was read from
 */
public record Token(String text, int offset) {
  private static final Pattern NEXT =
      Pattern.compile(
          "(//[^\\n]*+|/\\*(?s:.*?)\\*/)|\"\"\"(?s:.*?)(?<!\\\\)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
              + "|\\d++(?:\\.\\d++)?[eE][-+]\\d\\w*+|\\d\\w*+(?:\\.\\d\\w*+)?|(?<![\\w.)\\]])\\.\\d\\w*+"
              + "|\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+"
              + "|[-+*/=!<>~:]=|&&|\\|\\||\\+\\+|--|->|::|\\S");

  /** The tokens of some code, without its comments. */
  public static List<Token> allOf(String code) {
    return NEXT.matcher(code)
        .results()
        .filter(found -> found.group(1) == null)
        .map(found -> new Token(found.group(), found.start()))
        .toList();
  }

  public static List<String> texts(List<Token> tokens) {
    return tokens.stream().map(Token::text).toList();
  }

  /** The text of the token at an index, or an empty one beyond the ends. */
  public static String at(List<Token> tokens, int index) {
    return index < 0 || index >= tokens.size() ? "" : tokens.get(index).text();
  }

  /** Whether a token is a word of DRL's own, and no method of that name. */
  public static boolean isKeyword(List<Token> tokens, int index, String word) {
    return at(tokens, index).equals(word) && !at(tokens, index - 1).equals(".");
  }

  /** The index after a token, or if that opens a bracket after the one that closes it. */
  public static int after(List<Token> tokens, int index) {
    int depth = 0;
    int next = index;
    do {
      String word = at(tokens, next++);
      depth += word.length() != 1 ? 0 : "([{".contains(word) ? 1 : ")]}".contains(word) ? -1 : 0;
    } while (depth > 0 && next <= tokens.size());
    return next;
  }

  public boolean isName() {
    return Character.isJavaIdentifierStart(text.charAt(0));
  }

  public boolean isText() {
    return text.length() > 1 && (text.charAt(0) == '"' || text.charAt(0) == '\'');
  }

  /** A text without its quotes. */
  public String content() {
    return text.substring(1, text.length() - 1);
  }

  /** The offset after it. */
  public int end() {
    return offset + text.length();
  }
}
