package ruleboard.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Numbers as sentences need them, the same in every locale. */
public final class Words {
  private Words() {}

  /** Such as "1 move" or "1,200 moves". */
  public static String count(Number count, String noun) {
    return number(count) + " " + noun + (count.longValue() == 1 ? "" : "s");
  }

  public static String number(Number whole) {
    return String.format(Locale.ROOT, "%,d", whole);
  }

  public static String decimal(double value, int places) {
    return String.format(Locale.ROOT, "%." + places + "f", value);
  }

  public static String capital(String words) {
    return words.isEmpty()
        ? words
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  /** Such as "X", "X and O" or "1, 2 and 3". */
  public static String and(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** A number with no more decimals than it has. */
  public static String exact(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : "0";
  }
}
