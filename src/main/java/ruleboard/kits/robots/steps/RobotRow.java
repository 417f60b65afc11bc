package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;

/** A row of a table of robots, without its empty cells. */
public record RobotRow(Map<Column, String> cells, Language language) {
  /** Reads a table whose first row names the columns. */
  static List<RobotRow> read(List<List<String>> table, Language language) {
    List<Column> columns = new ArrayList<>();
    for (String heading : table.get(0)) {
      Column column = Column.named(heading, language);
      if (columns.contains(column)) {
        throw new StepFailure("the table has the column \"" + heading + "\" twice");
      }
      columns.add(column);
    }
    if (table.size() < 2) {
      throw new StepFailure("the table has headings and no robots");
    }
    List<RobotRow> rows = new ArrayList<>();
    for (List<String> line : table.subList(1, table.size())) {
      Map<Column, String> cells = new EnumMap<>(Column.class);
      for (int index = 0; index < columns.size(); index++) {
        if (!line.get(index).isEmpty()) {
          cells.put(columns.get(index), line.get(index));
        }
      }
      if (columns.contains(Column.ROBOT) && !cells.containsKey(Column.ROBOT)) {
        throw new StepFailure("row %d of the table names no robot".formatted(rows.size() + 1));
      }
      rows.add(new RobotRow(cells, language));
    }
    return rows;
  }

  /** This row with the cells that a later one gives. */
  RobotRow updatedBy(RobotRow later) {
    Map<Column, String> merged = new EnumMap<>(cells);
    merged.putAll(later.cells);
    return new RobotRow(merged, later.language);
  }

  boolean has(Column column) {
    return cells.containsKey(column);
  }

  String text(Column column) {
    String text = cells.get(column);
    if (text == null) {
      throw new StepFailure(
          "each robot needs a cell in the column \"%s\""
              .formatted(language.say(column.toString())));
    }
    return text;
  }

  /** The cell in English and in lower case. */
  String word(Column column) {
    return Language.english(text(column));
  }

  boolean isNumber(Column column) {
    return text(column).matches("[0-9]{1,9}");
  }

  int number(Column column) {
    if (!isNumber(column)) {
      throw bad(column, "is not a whole number from 0");
    }
    return Integer.parseInt(text(column));
  }

  int numberUpTo(Column column, int most, String why) {
    if (number(column) > most) {
      throw bad(column, "is more than " + most + ", " + why);
    }
    return number(column);
  }

  Square square(Column column, Board board) {
    return square(text(column), board);
  }

  Direction facing() {
    return direction(text(Column.FACING), language);
  }

  boolean isDown() {
    List<String> allowed = List.of(Column.ON, Column.DOWN);
    if (!allowed.contains(word(Column.POWER))) {
      throw bad(Column.POWER, "is unknown" + language.hint(text(Column.POWER), allowed));
    }
    return word(Column.POWER).equals(Column.DOWN);
  }

  boolean isOffTheBoard() {
    return has(Column.AT) && List.of(Column.DESTROYED, Column.OUT).contains(word(Column.AT));
  }

  static Square square(String text, Board board) {
    return Square.parse(text)
        .filter(board::contains)
        .orElseThrow(
            () ->
                new StepFailure(
                    "\"%s\" is no square of this board, which goes from a1 to %s"
                        .formatted(text, new Square(board.width() - 1, board.height() - 1))));
  }

  static Direction direction(String text, Language language) {
    List<String> known = Arrays.stream(Direction.values()).map(Direction::toString).toList();
    return Direction.parse(Language.english(text))
        .orElseThrow(
            () -> new StepFailure("\"" + text + "\" is no direction" + language.hint(text, known)));
  }

  private StepFailure bad(Column column, String complaint) {
    return new StepFailure(
        "\"%s\" in the column \"%s\" %s"
            .formatted(text(column), language.say(column.toString()), complaint));
  }
}
