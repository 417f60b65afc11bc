package ruleboard.formats.grid;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import ruleboard.board.Direction;
import ruleboard.board.Square;

/** Draws the lines of a grid. */
public final class GridWriter {
  /** How a grid is drawn: with walls or plain, and with which rulers. */
  public record Style(boolean walled, boolean lettered, boolean numbered) {
    public static Style usual(boolean hasWalls) {
      return new Style(hasWalls, true, true);
    }
  }

  private final Size size;
  private final Style style;
  private final Function<Square, String> tokens;
  private final Set<Wall> walls;

  public GridWriter(Size size, Style style, Function<Square, String> tokens, Set<Wall> walls) {
    this.size = size;
    this.style = style;
    this.tokens = tokens;
    this.walls = walls;
  }

  /** A token in the three columns that a walled grid has for it. */
  public static String cell(String token) {
    int width = widthOf(token);
    return padded(
        width < WalledGridReader.PITCH - 1 ? " " + token : token, WalledGridReader.PITCH - 1);
  }

  public static int widthOf(String text) {
    return text.codePointCount(0, text.length());
  }

  public static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - widthOf(text)));
  }

  public List<String> lines() {
    return (style.walled() ? walledLines() : plainLines())
        .stream().map(String::stripTrailing).toList();
  }

  private List<String> walledLines() {
    List<String> lines = new ArrayList<>();
    if (style.lettered()) {
      lines.add(line(margin(), 0, square -> " " + cell(Square.columnName(square.column()))));
    }
    for (int row = 0; row <= size.height(); row++) {
      lines.add(line(margin(), row, square -> wall(square, Direction.NORTH, "+---", "+   ")) + "+");
      if (row < size.height()) {
        lines.add(
            line(number(row), row, square -> side(square) + cell(tokens.apply(square)))
                + side(new Square(size.width(), row)));
      }
    }
    return lines;
  }

  private List<String> plainLines() {
    int pitch = pitch();
    List<String> lines = new ArrayList<>();
    String gap = style.numbered() ? " " : "";
    if (style.lettered()) {
      lines.add(line(margin() + gap, 0, at -> padded(Square.columnName(at.column()), pitch)));
    }
    for (int row = 0; row < size.height(); row++) {
      lines.add(line(number(row) + gap, row, square -> padded(tokens.apply(square), pitch)));
    }
    return lines;
  }

  private int pitch() {
    int widest = style.lettered() ? Square.columnName(size.width() - 1).length() : 1;
    for (int row = 0; row < size.height(); row++) {
      for (int column = 0; column < size.width(); column++) {
        widest = Math.max(widest, widthOf(tokens.apply(new Square(column, row))));
      }
    }
    return widest + 1;
  }

  private String line(String start, int row, Function<Square, String> piece) {
    return IntStream.range(0, size.width())
        .mapToObj(column -> piece.apply(new Square(column, row)))
        .collect(joining("", start, ""));
  }

  private String side(Square square) {
    return wall(square, Direction.WEST, "|", " ");
  }

  private String wall(Square square, Direction side, String present, String absent) {
    return walls.contains(new Wall(square, side)) ? present : absent;
  }

  private String margin() {
    return style.numbered() ? " ".repeat(String.valueOf(size.height()).length() + 1) : "";
  }

  private String number(int row) {
    String number = style.numbered() ? (row + 1) + " " : "";
    return " ".repeat(margin().length() - number.length()) + number;
  }
}
