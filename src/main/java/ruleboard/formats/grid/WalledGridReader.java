package ruleboard.formats.grid;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** Reads a grid that is drawn with walls. A line that is out of step gives one error. */
public final class WalledGridReader {
  /** The columns of text from one corner to the next. */
  public static final int PITCH = 4;

  private final Findings findings;
  private final Map<Wall, Integer> walls = new LinkedHashMap<>();
  private final List<List<Word>> rows = new ArrayList<>();
  private final List<Word> numbers = new ArrayList<>();
  private int margin;
  private int width;

  WalledGridReader(Findings findings) {
    this.findings = findings;
  }

  static boolean isWallLine(Word line) {
    return line.text().stripLeading().startsWith("+");
  }

  Optional<TokenGrid> read(List<Word> allLines) {
    boolean lettered = !isWallLine(allLines.get(0));
    List<Word> letters = lettered ? allLines.get(0).words() : List.of();
    if (lettered && !letters.get(0).text().matches("[a-zA-Z]+")) {
      findings.error(
          letters.get(0).offset(), "a grid with walls starts with a line such as \"+---+   +\"");
      return Optional.empty();
    }
    List<Word> lines = allLines.subList(lettered ? 1 : 0, allLines.size());
    measure(lines.stream().filter(WalledGridReader::isWallLine).toList(), letters.size());
    if (lettered) {
      Rulers.checkLetters(letters, width, findings);
    }
    boolean wallLineIsDue = true;
    for (Word line : lines) {
      boolean isWallLine = isWallLine(line) || line.text().matches("[-+ ]*\\+[-+ ]*");
      if (isWallLine != wallLineIsDue) {
        String missing = isWallLine ? "a row of squares" : "a line of corners (\"+   +\")";
        findings.error(line.words().get(0).offset(), missing + " is missing above this line");
      }
      if (isWallLine) {
        readWallLine(line);
      } else {
        readRow(line);
      }
      wallLineIsDue = !isWallLine;
    }
    if (wallLineIsDue) {
      findings.error(
          lines.get(lines.size() - 1).endOffset(),
          "a line of corners (\"+   +\") is missing below the last row");
    }
    boolean numbered = numbers.stream().anyMatch(number -> !number.text().isEmpty());
    if (numbered) {
      Rulers.checkNumbers(numbers, findings);
    }
    return Optional.of(new TokenGrid(width, rows, walls, lines, true, lettered, numbered));
  }

  private void measure(List<Word> wallLines, int letters) {
    margin = Rulers.commonWidth(wallLines.stream().map(l -> l.text().indexOf('+')).toList(), -1);
    List<Integer> widths =
        wallLines.stream().map(line -> (line.text().strip().length() + 1) / PITCH).toList();
    width = Rulers.commonWidth(widths, letters);
  }

  private void readWallLine(Word line) {
    String text = line.text().replace('\u00a0', ' ');
    int first = text.length() - text.stripLeading().length();
    if (first < margin) {
      findings.error(line.offsetOf(first), "this line starts further left than the others");
      return;
    }
    for (int column = 0; column <= width; column++) {
      int corner = margin + column * PITCH;
      if (!text.startsWith("+", corner)) {
        findings.error(
            line.offsetOf(corner), "expected the corner \"+\" here: a square is four columns wide");
        return;
      }
      if (column == width) {
        if (text.length() > corner + 1) {
          findings.error(line.offsetOf(corner + 1), "this line is longer than the others");
        }
      } else if (text.startsWith("---", corner + 1)) {
        Wall wall = new Wall(new Square(column, rows.size()), Direction.NORTH);
        walls.put(wall, line.offsetOf(corner + 1));
      } else if (!text.startsWith("   ", corner + 1)) {
        findings.error(
            line.offsetOf(corner + 1),
            text.length() <= corner + 1
                ? "this line is shorter than the others"
                : "expected \"---\" for a wall, or three spaces, between two corners");
        return;
      }
    }
  }

  private void readRow(Word line) {
    int row = rows.size();
    List<Word> tokens = new ArrayList<>();
    rows.add(tokens);
    String text = line.text();
    List<Word> before = line.part(0, Math.min(margin, text.length())).words();
    boolean hasNumber = before.size() == 1 && before.get(0).isNumber();
    numbers.add(hasNumber ? before.get(0) : line.part(0, 0));
    if (!before.isEmpty() && !hasNumber) {
      findings.error(before.get(0).offset(), "this row starts further left than the corners");
      return;
    }
    int edge = margin;
    for (int column = 0; column <= width; column++) {
      Square square = new Square(column, row);
      if (text.startsWith("|", edge)) {
        walls.put(new Wall(square, Direction.WEST), line.offsetOf(edge));
      } else if (edge < text.length() && !Word.isSpace(text.charAt(edge))) {
        findings.error(
            line.offsetOf(edge), "expected \"|\" or a space here, in line with the corners");
        return;
      }
      int from = Math.min(edge + 1, text.length());
      edge = column == width ? text.length() : afterCell(text, from);
      List<Word> words = line.part(from, edge).words();
      if (column == width && !words.isEmpty()) {
        findings.error(
            words.get(0).offset(),
            "row %d is too long: the grid is %d wide".formatted(row + 1, width));
      } else if (column < width) {
        if (words.size() != 1 || words.get(0).text().contains("|")) {
          findings.error(line.offsetOf(from), square, cellFault(square, words, from == edge));
          return;
        }
        tokens.add(words.get(0));
      }
    }
  }

  private String cellFault(Square square, List<Word> words, boolean atEnd) {
    if (atEnd) {
      return "row %d is too short: it has %s, and the grid is %d wide"
          .formatted(square.row() + 1, Size.squares(square.column()), width);
    }
    return words.isEmpty()
        ? "the square " + square + " has no token; plain floor is \".\""
        : "the square " + square + " is out of line with the corners above it";
  }

  private static int afterCell(String text, int from) {
    int end = from;
    for (int i = 1; i < PITCH && end < text.length(); i++) {
      end += Character.charCount(text.codePointAt(end));
    }
    return end;
  }
}
