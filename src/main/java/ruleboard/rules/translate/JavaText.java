package ruleboard.rules.translate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import ruleboard.rules.drl.Token;

/** An author's Java as tokens that can be replaced. Every token stays on its line. */
public final class JavaText {
  /** What binds more loosely than {@code ==}, and so ends one of its sides. */
  private static final Set<String> LOOSER =
      Set.of(
          "&", "|", "^", "&&", "||", "?", ":", "=", "+=", "-=", "*=", "/=", "->", ",", ";", "{",
          "}", "return", "else", "do", "case", "yield", "assert", "throw");

  private final String code;
  private final List<Token> tokens;
  private final String[] written;

  JavaText(String code) {
    this.code = code;
    tokens = Token.allOf(code);
    written = Token.texts(tokens).toArray(String[]::new);
  }

  /** Some Java in which {@code ==} compares as it does in a condition. */
  public static String comparingValues(String code) {
    JavaText text = new JavaText(code);
    text.compareValues();
    return text.toString();
  }

  int size() {
    return tokens.size();
  }

  /** A token as its author wrote it, or nothing beyond the ends. */
  String word(int at) {
    return Token.at(tokens, at);
  }

  boolean isName(int at) {
    return at >= 0 && at < size() && tokens.get(at).isName();
  }

  /** How many line ends come before a token. */
  int lineOf(int at) {
    return (int)
        code.substring(0, tokens.get(at).offset()).chars().filter(each -> each == '\n').count();
  }

  void replace(int at, String text) {
    written[at] = text;
  }

  void prepend(int at, String text) {
    written[at] = text + written[at];
  }

  /** The bracket that closes the one at a place, or the end. */
  int closing(int open) {
    return after(open) - 1;
  }

  int after(int at) {
    return Token.after(tokens, at);
  }

  void compareValues() {
    for (int at = 0; at < size(); at++) {
      if (word(at).equals("==") || word(at).equals("!=")) {
        compareValues(startOfSide(at), at, endOfSide(at));
      }
    }
  }

  private void compareValues(int from, int sign, int end) {
    boolean isWhole =
        from < sign && end > sign + 1 && !word(from).equals(".") && !word(end).equals("{");
    if (isWhole && !word(sign - 1).equals("null") && !word(sign + 1).equals("null")) {
      // The comparison as written never runs. It is there for Java to check its types.
      prepend(
          from,
          "(Boolean.FALSE.booleanValue() ? %s : %s%s.same("
              .formatted(
                  isNumber(from, sign)
                      ? asNumber(sign + 1, end)
                      : isNumber(sign + 1, end) ? asNumber(from, sign) : original(from, end),
                  word(sign).equals("!=") ? "!" : "",
                  Code.VALUES));
      written[sign] = ",";
      written[end - 1] += "))";
    }
  }

  private boolean isNumber(int from, int end) {
    return original(from, end).matches("-? ?\\d[\\w.]*");
  }

  /** Java's == has no Object beside a number, which a pick may well be. */
  private String asNumber(int from, int end) {
    return "(double) (%s) == 0".formatted(original(from, end));
  }

  private int startOfSide(int sign) {
    int depth = 0;
    int at = sign - 1;
    for (; at >= 0 && (depth > 0 || !LOOSER.contains(word(at))); at--) {
      depth += ")]".contains(word(at)) ? 1 : "([".contains(word(at)) ? -1 : 0;
      if (depth < 0) {
        break;
      }
    }
    return at + 1;
  }

  private int endOfSide(int sign) {
    int at = sign + 1;
    while (at < size()
        && !LOOSER.contains(word(at))
        && !List.of(")", "]", "==", "!=").contains(word(at))) {
      at = after(at);
    }
    return Math.min(at, size());
  }

  /** Some tokens as they were written, on one line. */
  String original(int from, int end) {
    return IntStream.range(from, end)
        .mapToObj(
            at ->
                (at > from && !gapBefore(at).isEmpty() ? " " : "")
                    + (word(at).contains("\n") ? "\"\"" : word(at)))
        .collect(joining());
  }

  private String gapBefore(int at) {
    int from = at == 0 ? 0 : tokens.get(at - 1).offset() + word(at - 1).length();
    String gap = code.substring(from, tokens.get(at).offset());
    return gap.isEmpty() ? "" : " " + gap.replaceAll("[^\\n]", "");
  }

  @Override
  public String toString() {
    return IntStream.range(0, size())
        .mapToObj(at -> gapBefore(at) + written[at])
        .collect(joining());
  }
}
