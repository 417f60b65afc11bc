package ruleboard.text;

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
}
