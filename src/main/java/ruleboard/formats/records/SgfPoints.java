package ruleboard.formats.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.Square;
import ruleboard.text.Findings;
import ruleboard.text.Word;

/** The points of an SGF's board, each as a square that is counted from the top left. */
record SgfPoints(int width, int height, Findings findings) {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Pattern SIZE = Pattern.compile("(\\d{1,3})(?:\\s*:\\s*(\\d{1,3}))?");
  private static final int USUAL_SIZE = 19;
  private static final int COLUMN_I = 8;
  private static final int SMALLEST_WITH_STARS = 7;
  private static final int SMALLEST_WITH_FOURTH_LINE = 12;
  private static final int CORNERS = 4;
  private static final int STARS = 9;

  static SgfPoints of(Optional<Word> size, Findings findings) {
    if (size.isEmpty()) {
      return new SgfPoints(USUAL_SIZE, USUAL_SIZE, findings);
    }
    Matcher sides = SIZE.matcher(size.get().text());
    int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
    int height = width == 0 || sides.group(2) == null ? width : Integer.parseInt(sides.group(2));
    if (Math.min(width, height) < 1 || Math.max(width, height) > LETTERS.length()) {
      throw findings.fatal(
          size.get().offset(), "expected a size of 1 to 52 lines, such as SZ[19] or SZ[19:13]");
    }
    return new SgfPoints(width, height, findings);
  }

  boolean isPass(Word move) {
    return move.text().isEmpty()
        || move.text().equals("pass")
        || (move.text().equals("tt") && Math.max(width, height) <= USUAL_SIZE);
  }

  Square point(Word value) {
    return point(value.text(), value);
  }

  /** A point, a rectangle of them, or none. */
  List<Square> points(Word value) {
    List<Square> points = new ArrayList<>();
    if (!value.text().isEmpty()) {
      String[] ends = value.text().split(":", 2);
      Square one = point(ends[0], value);
      Square other = point(ends[ends.length - 1], value);
      for (int row = Math.min(one.row(), other.row());
          row <= Math.max(one.row(), other.row());
          row++) {
        for (int column = Math.min(one.column(), other.column());
            column <= Math.max(one.column(), other.column());
            column++) {
          points.add(new Square(column, row));
        }
      }
    }
    return points;
  }

  /** As players name it: with no column i, and with row 1 at the bottom. */
  String nameOf(Square point) {
    return Square.columnName(point.column() + (point.column() >= COLUMN_I ? 1 : 0))
        + (height - point.row());
  }

  /** Where so many handicap stones go by custom; none if this board has no such custom. */
  List<Square> starPoints(int stones) {
    if (width != height
        || width < SMALLEST_WITH_STARS
        || stones > (width % 2 == 0 || width == SMALLEST_WITH_STARS ? CORNERS : STARS)) {
      return List.of();
    }
    int near = width < SMALLEST_WITH_FOURTH_LINE ? 2 : 3;
    int far = width - 1 - near;
    int middle = width / 2;
    List<Square> round =
        List.of(
            new Square(far, near),
            new Square(near, far),
            new Square(far, far),
            new Square(near, near),
            new Square(near, middle),
            new Square(far, middle),
            new Square(middle, near),
            new Square(middle, far));
    boolean takesCentre = stones > CORNERS && stones % 2 == 1;
    List<Square> points = new ArrayList<>(round.subList(0, takesCentre ? stones - 1 : stones));
    if (takesCentre) {
      points.add(new Square(middle, middle));
    }
    return points;
  }

  private Square point(String text, Word value) {
    int column = text.length() == 2 ? LETTERS.indexOf(text.charAt(0)) : -1;
    int row = text.length() == 2 ? LETTERS.indexOf(text.charAt(1)) : -1;
    if (column < 0 || row < 0 || column >= width || row >= height) {
      throw findings.fatal(value.offset(), Findings.quoted(text) + " is no point of this board");
    }
    return new Square(column, row);
  }
}
