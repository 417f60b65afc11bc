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
          "(//[^\\n]*+|/\\*(?s:.*?)\\*/)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'"
              + "|\\d\\w*+(?:\\.\\d\\w*+)?|\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+"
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
  static String at(List<Token> tokens, int index) {
    return index < 0 || index >= tokens.size() ? "" : tokens.get(index).text();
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
}
