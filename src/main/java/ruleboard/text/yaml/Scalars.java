package ruleboard.text.yaml;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a piece of text means, the same in a file and in an option. */
public final class Scalars {
  private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]{1,18}");
  private static final Pattern DECIMAL = Pattern.compile("[-+]?[0-9]{1,15}(\\.[0-9]{1,15})?");
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");

  private Scalars() {}

  public static Optional<Integer> number(String text) {
    String digits = text.strip();
    if (!NUMBER.matcher(digits).matches()) {
      return Optional.empty();
    }
    long number = Long.parseLong(digits);
    return number == (int) number ? Optional.of((int) number) : Optional.empty();
  }

  public static Optional<Boolean> truth(String text) {
    return switch (fold(text.strip())) {
      case "true", "yes", "on" -> Optional.of(true);
      case "false", "no", "off" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  /** A default's value: a number or a truth value if it is written bare, and else a text. */
  public static Optional<Object> typed(YamlNode node) {
    return node.text().map(text -> node.form() == YamlNode.Form.PLAIN ? bare(text) : text);
  }

  private static Object bare(String text) {
    if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
      return Boolean.valueOf(text);
    }
    Optional<?> number = text.contains(".") ? decimal(text) : number(text);
    return number.isPresent() ? number.get() : text;
  }

  /** Whether a text can name a game, a pack, a setting or an element. A path cannot. */
  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  /** The form in which words that differ only in letter case are equal. */
  public static String fold(String word) {
    return word.toLowerCase(Locale.ROOT);
  }

  /** The known word that was typed, in whatever letter case. */
  public static Optional<String> among(String typed, Collection<String> known) {
    return known.contains(typed)
        ? Optional.of(typed)
        : known.stream().filter(typed::equalsIgnoreCase).findFirst();
  }

  /** A number with or without decimals, which keeps its digits as they are written. */
  public static Optional<BigDecimal> decimal(String text) {
    return Optional.of(text.strip()).filter(DECIMAL.asMatchPredicate()).map(BigDecimal::new);
  }
}
