package ruleboard.kits.robots.imports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Draft;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Library;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Word;

/** Reads tile-grid text: a size, then rows of tiles, then rows of walls. */
public final class TileGridReader {
  private static final Pattern CELL = Pattern.compile("0*([0-9]{1,6})(?:;0*([0-9]{1,6}))?");
  private static final int CORNER_WALL = 2;
  private static final int LAST_WALL = 7;
  private static final int FIRST_FLAG = 17;
  private static final int FIRST_DOCK = 23;

  /** A number and its direction: 1 is north, and each step is an eighth of a turn clockwise. */
  private record Cell(Square at, int number, int direction, int offset) {
    boolean pointsToSide() {
      return direction % 2 == 1;
    }

    /** The side that it points to, or the first of a corner's two, going clockwise. */
    Direction side() {
      return Direction.NORTH.turned((direction - 1) / 2);
    }
  }

  private final Findings findings;
  private final List<List<Word>> lines = new ArrayList<>();

  public TileGridReader(SourceText source) {
    findings = new Findings(source);
    for (int line = 0; line < source.lineCount(); line++) {
      List<Word> words = new Word(source.line(line), source.lineStart(line), true).words();
      if (!words.isEmpty()) {
        lines.add(words);
      }
    }
  }

  public Draft read(Library library) {
    Size size = size();
    int rows = lines.size() - 1;
    if (rows != 2 * size.height()) {
      List<Word> last = lines.get(Math.min(rows, 2 * size.height() + 1));
      throw findings.fatal(
          rows > 2 * size.height() ? last.get(0).offset() : last.get(last.size() - 1).endOffset(),
          "a height of %d needs %d rows of tiles and %d of walls, but there are %d rows in all"
              .formatted(size.height(), size.height(), size.height(), rows));
    }
    ForeignCourse course = new ForeignCourse(findings, size);
    for (int row = 0; row < size.height(); row++) {
      cells(lines.get(1 + row), row, size).forEach(cell -> tile(cell, course));
      cells(lines.get(1 + size.height() + row), row, size).forEach(cell -> wall(cell, course));
    }
    return course.finish(library, BoardFile.Kind.TILE_GRID);
  }

  private Size size() {
    List<Word> first = lines.isEmpty() ? List.of() : lines.get(0);
    int offset = first.isEmpty() ? 0 : first.get(0).offset();
    if (first.size() != 2 || !first.stream().allMatch(Word::isNumber)) {
      throw findings.fatal(
          offset, "a tile-grid file starts with its width and height, such as \"12 16\"");
    }
    Optional<Size> size =
        Size.parse(first.get(0).text() + "x" + first.get(1).text(), m -> findings.error(offset, m));
    findings.throwIfErrors();
    return size.orElseThrow();
  }

  private List<Cell> cells(List<Word> words, int row, Size size) {
    if (words.size() != size.width()) {
      boolean isLong = words.size() > size.width();
      findings.error(
          isLong ? words.get(size.width()).offset() : words.get(words.size() - 1).endOffset(),
          "row %d is too %s: it has %s, and the board is %d wide"
              .formatted(
                  row + 1, isLong ? "long" : "short", Size.squares(words.size()), size.width()));
    }
    List<Cell> cells = new ArrayList<>();
    for (int column = 0; column < Math.min(words.size(), size.width()); column++) {
      Word word = words.get(column);
      Square at = new Square(column, row);
      Matcher cell = CELL.matcher(word.text());
      boolean matches = cell.matches();
      int number = matches ? Integer.parseInt(cell.group(1)) : -1;
      int direction = matches && cell.group(2) != null ? Integer.parseInt(cell.group(2)) : -1;
      if (number != 0 && direction < 0) {
        String found = Findings.quoted(word.text());
        findings.error(
            word.offset(), at, "expected NUMBER;DIRECTION at %s, not %s".formatted(at, found));
      } else if (number != 0 && (direction < 1 || direction > 8)) {
        findings.error(
            word.offset(), at, "the direction at %s is %d, not 1 to 8".formatted(at, direction));
      } else {
        cells.add(new Cell(at, number, direction, word.offset()));
      }
    }
    return cells;
  }

  private void tile(Cell cell, ForeignCourse course) {
    int number = cell.number();
    course.place(cell.at(), cell.offset());
    Floor floor = Floor.PLAIN;
    switch (number) {
      case 1 -> floor = Floor.PLAIN;
      case 2, 31, 32, 33, 34, 35 -> floor = Floor.PIT;
      case 3 -> floor = Floor.GEAR_CLOCKWISE;
      case 4 -> floor = Floor.GEAR_COUNTER_CLOCKWISE;
      case 5, 6, 7, 8, 9, 10 -> floor = Floor.belt(side(cell, "belt"));
      case 11, 12, 13, 14, 15, 16 -> floor = Floor.express(side(cell, "belt"));
      case 17, 18, 19, 20 -> course.flag(number - FIRST_FLAG + 1, cell.at(), cell.offset());
      case 21 -> floor = Floor.WRENCH;
      case 22 -> floor = Floor.WRENCH_AND_HAMMER;
      case 23, 24, 25, 26, 27, 28, 29, 30 ->
          course.dock(
              number - FIRST_DOCK + 1, new Dock(cell.at(), side(cell, "dock")), cell.offset());
      default ->
          error(cell, "unknown tile %d at %s; tiles are 1 to 35".formatted(number, cell.at()));
    }
    course.builder().floor(cell.at(), floor);
  }

  private void wall(Cell cell, ForeignCourse course) {
    Square at = cell.at();
    if (cell.number() > LAST_WALL) {
      error(cell, "unknown wall %d at %s; walls are 0 to 7".formatted(cell.number(), at));
      return;
    }
    switch (cell.number()) {
      case 1, CORNER_WALL -> plainWall(cell, course);
      case 3, 4, 7 -> {
        int beams = cell.number() == 7 ? 3 : cell.number() - 2;
        course.laser(new Laser(at, side(cell, "laser").opposite(), beams), cell.offset());
      }
      case 5, 6 -> {
        List<Integer> registers = cell.number() == 5 ? List.of(1, 3, 5) : List.of(2, 4);
        course.pusher(new Pusher(at, side(cell, "pusher").opposite(), registers));
      }
      default -> {}
    }
  }

  /** The direction alone decides which sides have a wall. */
  private void plainWall(Cell cell, ForeignCourse course) {
    course.builder().wall(cell.at(), cell.side());
    if (!cell.pointsToSide()) {
      course.builder().wall(cell.at(), cell.side().right());
    }
    if (cell.pointsToSide() == (cell.number() == CORNER_WALL)) {
      String message =
          cell.pointsToSide()
              ? "the corner wall at %s has a side's direction, so it is a wall on the %s side only"
                  .formatted(cell.at(), cell.side())
              : "the wall at %s has a corner's direction, so it is a wall on the %s and %s sides"
                  .formatted(cell.at(), cell.side(), cell.side().right());
      findings.add(Problem.warning(findings.source().locate(cell.offset()), message).on(cell.at()));
    }
  }

  private Direction side(Cell cell, String what) {
    if (!cell.pointsToSide()) {
      error(
          cell,
          "the %s at %s needs the direction 1, 3, 5 or 7, not the corner %d"
              .formatted(what, cell.at(), cell.direction()));
    }
    return cell.side();
  }

  private void error(Cell cell, String message) {
    findings.error(cell.offset(), cell.at(), message);
  }
}
