package ruleboard.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Names the characters that word processors and keyboards put in place of plain ones. */
public final class Lookalikes {
  private static final int ESCAPE = 0x1b;
  private static final Pattern SUSPECT =
      Pattern.compile(
          "[\\p{Zs}\\p{Cf}\\x{ff01}-\\x{ff5e}\\x{2010}-\\x{2015}\\x{2018}-\\x{201f}\\x{2212}\\x{3001}\\x{3002}\\x{1b}&&[^ ]]");

  private Lookalikes() {}

  /** What to add to an error about a line, or nothing. */
  public static String hint(String line) {
    return hint(line, "this line");
  }

  public static String hint(String line, String where) {
    return SUSPECT
        .matcher(line)
        .results()
        .findFirst()
        .map(found -> found.group().codePointAt(0))
        .map(
            letter ->
                (letter == ESCAPE
                        ? "; %s has an %s (U+%04X), as text that is copied with its colours does"
                        : "; %s has a %s (U+%04X), where a plain character may be meant")
                    .formatted(
                        where,
                        Character.getName(letter)
                            .toLowerCase(Locale.ROOT)
                            .replace("fullwidth", "full-width"),
                        letter))
        .orElse("");
  }
}
