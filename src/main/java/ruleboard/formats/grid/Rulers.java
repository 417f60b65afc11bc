package ruleboard.formats.grid;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.Word;
import ruleboard.text.yaml.Scalars;

/** Checks a grid's rulers against the grid. One slip gives one error. */
final class Rulers {
  private Rulers() {}

  static void checkLetters(List<Word> letters, int width, Findings findings) {
    for (int column = 0; column < Math.min(width, letters.size()); column++) {
      Word letter = letters.get(column);
      if (!letter.text().equalsIgnoreCase(Square.columnName(column))) {
        findings.error(
            letter.offset(),
            "the ruler says %s, but this is column %s"
                .formatted(Findings.quoted(letter.text()), Square.columnName(column)));
        return;
      }
    }
    if (letters.size() != width) {
      findings.error(
          letters.size() > width
              ? letters.get(width).offset()
              : letters.get(letters.size() - 1).endOffset(),
          "the ruler has %d columns, but the grid has %d".formatted(letters.size(), width));
    }
  }

  /** Checks the word before each row, which is empty where the number is missing. */
  static void checkNumbers(List<Word> numbers, Findings findings) {
    int drift = 0;
    for (int row = 1; row <= numbers.size(); row++) {
      Word number = numbers.get(row - 1);
      int written = Scalars.number(number.text()).orElse(-1);
      if (number.text().isEmpty()) {
        findings.error(number.offset(), "row " + row + " lacks its number in the ruler");
      } else if (written != row && written != row + drift) {
        findings.error(
            number.offset(),
            "the ruler says %s, but this is row %d".formatted(Findings.quoted(number.text()), row));
        drift = written - row;
      }
    }
  }

  /** The width that most lines agree on. Among equals, the preferred one or else the first wins. */
  static int commonWidth(List<Integer> widths, int preferred) {
    Map<Integer, Integer> votes = new TreeMap<>();
    widths.forEach(width -> votes.merge(width, 1, Integer::sum));
    int best = votes.containsKey(preferred) ? preferred : widths.get(0);
    for (int width : widths) {
      best = votes.getOrDefault(width, 0) > votes.getOrDefault(best, 0) ? width : best;
    }
    return best;
  }
}
