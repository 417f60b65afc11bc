package ruleboard.formats.records;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** The position in the FEN tag of a PDN, as the keys of a board. */
final class PdnFen {
  private static final Pattern PIECES = Pattern.compile("(K)?(\\d{1,3})(?:-(\\d{1,3}))?");
  private static final int SIDE = 8;
  private static final int DARK_IN_A_ROW = SIDE / 2;
  private static final int LAST = SIDE * DARK_IN_A_ROW;

  private final Word tag;
  private final Findings findings;
  private final Sketch sketch = new Sketch(SIDE, SIDE);

  private PdnFen(Word tag, Findings findings) {
    this.tag = tag;
    this.findings = findings;
  }

  static Map<String, String> keysOf(Word tag, Findings findings) {
    String text = tag.text().toUpperCase(Locale.ROOT).replaceAll("\\s|\\.$", "");
    // Some programs end with the counts of moves, as in ":H0:F1".
    Matcher fen = Pattern.compile("([BW])((?::[BW][^:]*+){1,4})(?::[HF]\\d++){0,2}").matcher(text);
    if (!fen.matches()) {
      throw findings.fatal(
          tag.offset(),
          "expected a FEN with the side to move and each side's squares, such as \"B:W21,K30:B1-4\"");
    }
    PdnFen position = new PdnFen(tag, findings);
    Pattern.compile(":").splitAsStream(fen.group(2).substring(1)).forEach(position::putSide);
    return Map.of(
        "grid", position.sketch.asYaml(), "first", fen.group(1).equals("B") ? "Black" : "White");
  }

  private void putSide(String side) {
    Pattern.compile(",")
        .splitAsStream(side.substring(1))
        .filter(squares -> !squares.isEmpty())
        .forEach(squares -> put(squares, side.charAt(0)));
  }

  private void put(String squares, char colour) {
    Matcher pieces = PIECES.matcher(squares);
    int from = pieces.matches() ? Integer.parseInt(pieces.group(2)) : 0;
    int to = from == 0 ? 0 : Integer.parseInt(requireNonNullElse(pieces.group(3), pieces.group(2)));
    if (from < 1 || to < from || to > LAST) {
      throw findings.fatal(
          tag.offset(),
          "%s in this FEN is no square of English draughts, which has 1 to %d"
              .formatted(Findings.quoted(squares), LAST));
    }
    for (int number = from; number <= to; number++) {
      // The numbers run from the first player's right, and that player sits at the bottom.
      int rank = (number - 1) / DARK_IN_A_ROW;
      int column = SIDE - 2 + rank % 2 - 2 * ((number - 1) % DARK_IN_A_ROW);
      char token = pieces.group(1) == null ? Character.toLowerCase(colour) : colour;
      if (!sketch.put(column, SIDE - 1 - rank, token)) {
        throw findings.fatal(tag.offset(), "this FEN has two pieces on square " + number);
      }
    }
  }
}
