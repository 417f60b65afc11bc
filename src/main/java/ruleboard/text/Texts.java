package ruleboard.text;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Measures and shapes people's text, in the columns that a terminal gives it. */
public final class Texts {
  /** The columns of a common terminal. */
  public static final int LINE = 80;

  private static final Pattern LETTER = Pattern.compile("\\X");
  private static final Pattern SPACING = Pattern.compile("[\\s\\p{Zl}\\p{Zp}]+");
  // Controls, halves of surrogate pairs, non-characters, and overrides of the writing direction.
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");
  private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]+");
  // Full-width punctuation and forms, and the emoji that terminals draw two columns wide.
  private static final Pattern WIDE_SIGN =
      Pattern.compile(
          "[\\x{3000}-\\x{30FF}\\x{FF01}-\\x{FF60}\\x{FFE0}-\\x{FFE6}\\x{1F1E6}-\\x{1F64F}"
              + "\\x{1F680}-\\x{1F6FF}\\x{1F7E0}-\\x{1F7F0}\\x{1F90C}-\\x{1FAFF}\\x{FE0F}"
              + "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕]");
  private static final Set<UnicodeScript> WIDE_SCRIPTS =
      Set.of(UnicodeScript.HAN, UnicodeScript.HANGUL, UnicodeScript.BOPOMOFO, UnicodeScript.YI);
  private static final String LEFT_TO_RIGHT_MARK = Character.toString(0x200E);

  private Texts() {}

  /** The text on one line, without the characters that XML forbids or a terminal would obey. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(SPACING.matcher(text).replaceAll(" ")).replaceAll("");
  }

  /** Keeps a name in a right-to-left script from changing places with its neighbours. */
  public static String anchored(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? LEFT_TO_RIGHT_MARK + text + LEFT_TO_RIGHT_MARK
        : text;
  }

  public static int width(String text) {
    if (text.chars().allMatch(c -> c < 0x80)) {
      return text.length();
    }
    return letters(text).stream().mapToInt(Texts::letterWidth).sum();
  }

  /** The longest start of the text that fits. */
  public static String start(String text, int columns) {
    StringBuilder start = new StringBuilder();
    int used = 0;
    for (String letter : letters(text)) {
      used += letterWidth(letter);
      if (used > columns) {
        break;
      }
      start.append(letter);
    }
    return start.toString();
  }

  /** The text, cut with an ellipsis if it does not fit. */
  public static String shortened(String text, int columns) {
    return width(text) <= columns ? text : start(text, columns - 1) + "…";
  }

  public static String centred(String text, int columns, String filler) {
    int spare = Math.max(0, columns - width(text));
    return filler.repeat(spare / 2) + text + filler.repeat(spare - spare / 2);
  }

  public static String padded(String text, int columns) {
    return text + " ".repeat(Math.max(0, columns - width(text)));
  }

  /**
   * Printable lines that fit, broken at line ends, at spaces, and inside a word that is too long.
   */
  public static List<String> wrap(String text, int columns) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.lines().toList()) {
      List<String> words =
          SPACING
              .splitAsStream(printable(paragraph).strip())
              .flatMap(word -> pieces(word, columns).stream())
              .toList();
      lines.addAll(fill(words, columns));
    }
    return lines;
  }

  /** Puts as many words on each line as fit. */
  public static List<String> fill(List<String> words, int columns) {
    List<String> lines = new ArrayList<>();
    for (String word : words) {
      int last = lines.size() - 1;
      if (last >= 0 && width(lines.get(last)) + 1 + width(word) <= columns) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines;
  }

  private static List<String> pieces(String word, int columns) {
    List<String> pieces = new ArrayList<>();
    int used = columns;
    for (String letter : letters(word)) {
      if (pieces.isEmpty() || used + letterWidth(letter) > columns) {
        pieces.add("");
        used = 0;
      }
      pieces.set(pieces.size() - 1, pieces.get(pieces.size() - 1) + letter);
      used += letterWidth(letter);
    }
    return pieces;
  }

  private static List<String> letters(String text) {
    return LETTER.matcher(text).results().map(MatchResult::group).toList();
  }

  private static int letterWidth(String letter) {
    if (WIDE_SCRIPTS.contains(UnicodeScript.of(letter.codePointAt(0)))
        || WIDE_SIGN.matcher(letter).find()) {
      return 2;
    }
    return NO_WIDTH.matcher(letter).matches() ? 0 : 1;
  }

  /** A word as a shell needs it. */
  public static String forShell(String word) {
    return word.matches("[\\p{L}\\p{N}_./:-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
