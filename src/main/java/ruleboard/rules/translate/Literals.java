package ruleboard.rules.translate;

import java.math.BigDecimal;
import java.math.BigInteger;
import ruleboard.rules.drl.Mistake;

/** Arithmetic, texts and truth values as Java writes them. */
final class Literals {
  private static final String WHOLE = "(?:0[xX][\\p{XDigit}_]+|[\\d_]+)";
  private static final String DECIMAL = "\\d*\\.?\\d+(?:[eE][-+]?\\d+)?";

  private Literals() {}

  static Code of(String text) {
    if (text.startsWith("\"")) {
      return Code.of(String.class, "%s", text);
    }
    if (text.startsWith("'")) {
      Code letter = Code.of(char.class, "%s", text);
      return text.matches("'([^\\\\]|\\\\.|\\\\u....)'") ? letter : inDoubleQuotes(letter);
    }
    if (text.equals("true") || text.equals("false")) {
      return Operators.truth(text);
    }
    return text.equals("null") ? Code.NULL : number(text);
  }

  /** DRL has texts in single quotes too, so a letter there is a text wherever no letter fits. */
  static Code asText(Code value) {
    return value.text().startsWith("'") && value.raw() == char.class
        ? inDoubleQuotes(value)
        : value;
  }

  private static Code inDoubleQuotes(Code value) {
    String content = value.text().substring(1, value.text().length() - 1);
    return Code.of(String.class, "\"%s\"", content.replaceAll("(?<!\\\\)\"", "\\\\\""));
  }

  private static Code number(String text) {
    String digits = text.substring(0, text.length() - 1);
    if (text.matches(WHOLE)) {
      boolean fits = !text.matches("[1-9]\\d*") || new BigInteger(text).bitLength() < Integer.SIZE;
      return fits ? Code.of(int.class, text) : Code.of(long.class, "%sL", text);
    } else if (text.matches(WHOLE + "[lL]")) {
      return Code.of(long.class, text);
    } else if (text.matches(DECIMAL + "[fF]")) {
      return Code.of(float.class, text);
    } else if (text.matches(DECIMAL + "[dD]?")) {
      return Code.of(double.class, text);
    } else if (text.matches(DECIMAL + "B")) {
      return Code.of(BigDecimal.class, "new java.math.BigDecimal(\"%s\")", digits);
    } else if (text.matches("\\d+I")) {
      return Code.of(BigInteger.class, "new java.math.BigInteger(\"%s\")", digits);
    }
    throw new Mistake(text, text + " is no number");
  }
}
