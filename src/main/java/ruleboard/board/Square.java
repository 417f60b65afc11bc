package ruleboard.board;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place, counted from 0 at the top left and named as in a spreadsheet: {@code a1}. It may lie off
 * a board. Squares sort in reading order.
 */
@PublicApi
public record Square(int column, int row) implements Comparable<Square> {
  private static final int LETTERS = 26;
  private static final Pattern NAME = Pattern.compile("([a-z]{1,3})([1-9][0-9]{0,4})");

  /** Reads a name such as {@code c4}, in any letter case. */
  public static Optional<Square> parse(String text) {
    Matcher name = NAME.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!name.matches()) {
      return Optional.empty();
    }
    int column = name.group(1).chars().reduce(0, (sum, c) -> sum * LETTERS + c - 'a' + 1);
    return Optional.of(new Square(column - 1, Integer.parseInt(name.group(2)) - 1));
  }

  /** The square of a name that is known to be good. */
  public static Square of(String name) {
    return parse(name).orElseThrow(() -> new IllegalArgumentException(name + " is not a square"));
  }

  /** The letters of a column: a for 0, aa for 26. */
  public static String columnName(int column) {
    String before = column < LETTERS ? "" : columnName(column / LETTERS - 1);
    return before + (char) ('a' + column % LETTERS);
  }

  public Square step(Direction direction) {
    return new Square(column + direction.columnStep(), row + direction.rowStep());
  }

  @Override
  public int compareTo(Square other) {
    return row == other.row
        ? Integer.compare(column, other.column)
        : Integer.compare(row, other.row);
  }

  @Override
  public String toString() {
    return column < 0 || row < 0 ? "off the board" : columnName(column) + (row + 1);
  }
}
