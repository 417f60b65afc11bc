package ruleboard.print;

import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.picture.Svg;
import ruleboard.text.Findings;
import ruleboard.text.Texts;
import ruleboard.text.Words;

/** Sets text with the fonts of this machine, and knows how wide it comes out. */
final class Lettering {
  static final double LEADING = 1.35;

  private static final List<String> LIKED =
      List.of(
          "Helvetica",
          "Arial",
          "Liberation Sans",
          "DejaVu Sans",
          "Noto Sans CJK SC",
          "PingFang SC",
          "Microsoft YaHei");
  private static final FontRenderContext UNSCALED = new FontRenderContext(null, true, true);
  private static final int SAMPLE_SIZE = 100;
  private static final Map<String, Font> FONTS = new ConcurrentHashMap<>();

  private Lettering() {}

  /**
   * A font that has every letter of a text. Java's own joins those that the system sets together.
   */
  static Font fontFor(String text, List<String> wished) {
    List<String> installed =
        List.of(
            GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getAvailableFontFamilyNames(Locale.ROOT));
    List<Font> fonts =
        Stream.of(wished, LIKED, List.of(Font.SANS_SERIF), installed)
            .flatMap(List::stream)
            .distinct()
            .filter(installed::contains)
            .map(
                family ->
                    FONTS.computeIfAbsent(
                        family, unused -> new Font(family, Font.PLAIN, SAMPLE_SIZE)))
            .toList();
    return fonts.stream()
        .filter(font -> font.canDisplayUpTo(text) < 0)
        .findFirst()
        .orElseThrow(() -> lack(text, fonts));
  }

  /** One line, made smaller if it would be wider than the room. */
  static String line(
      String text, double x, double baseline, double size, double room, boolean isBold) {
    double fitted = Math.min(size, size * room / Math.max(room, width(text, size, isBold)));
    return Svg.format(
        "<text x=\"%s\" y=\"%s\" font-size=\"%s\" font-weight=\"%s\" fill=\"%s\">%s</text>",
        x, baseline, fitted, isBold ? "bold" : "normal", Svg.INK, Svg.escape(text));
  }

  /** Breaks where the text's own language allows, and within a word that is too long. */
  static List<String> wrapped(String text, double size, double room) {
    String plain = Texts.printable(text.replaceAll("\\s+", " ")).strip();
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(plain);
    Font font = fontFor(plain, List.of());
    List<String> lines = new ArrayList<>();
    for (int from = 0; from < plain.length(); ) {
      int to = plain.offsetByCodePoints(from, 1);
      while (to < plain.length()
          && width(font, plain.substring(from, plain.offsetByCodePoints(to, 1)), size) <= room) {
        to = plain.offsetByCodePoints(to, 1);
      }
      to = to < plain.length() && breaks.preceding(to + 1) > from ? breaks.preceding(to + 1) : to;
      lines.add(plain.substring(from, to).strip());
      from = to;
    }
    return lines;
  }

  private static double width(String text, double size, boolean isBold) {
    String plain = Texts.printable(text);
    return width(
        fontFor(plain, List.of()).deriveFont(isBold ? Font.BOLD : Font.PLAIN), plain, size);
  }

  private static double width(Font font, String text, double size) {
    return font.getStringBounds(text, UNSCALED).getWidth() * size / SAMPLE_SIZE;
  }

  private static BadInputException lack(String text, List<Font> fonts) {
    int letter =
        text.codePoints()
            .filter(each -> fonts.stream().noneMatch(font -> font.canDisplay(each)))
            .findFirst()
            .orElse(text.codePoints().max().orElse(' '));
    Character.UnicodeScript script = Character.UnicodeScript.of(letter);
    String font =
        switch (script) {
          case HAN, HIRAGANA, KATAKANA, HANGUL -> "Noto Sans CJK";
          case LATIN, GREEK, CYRILLIC -> "DejaVu Sans";
          case COMMON, INHERITED, UNKNOWN ->
              letter >= '　' && letter <= Character.MAX_VALUE
                  ? "Noto Sans CJK"
                  : "Noto Sans Symbols 2 or Symbola";
          default -> "Noto Sans " + Words.capital(script.name().toLowerCase(Locale.ROOT));
        };
    return new BadInputException(
        Location.of("print"),
        "no font on this machine has all of %s: it lacks U+%04X; install %s"
            .formatted(Findings.quoted(text), letter, font));
  }
}
