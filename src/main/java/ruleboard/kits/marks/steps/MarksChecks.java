package ruleboard.kits.marks.steps;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.marks.Marks;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.kits.marks.Grids;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.TableText;

/** The checks of the marks on a board. */
public record MarksChecks(Game game, ScenarioGame match) {
  void expectCount(String player, int marks) {
    String name = match.player(player);
    StepFailure.expect(
        name + " has another number of marks",
        marks,
        Collections.frequency(match.state().scene().marks().values(), name));
  }

  void expectBoard(String grid) {
    List<List<String>> expected = withoutRulers(grid);
    List<List<String>> actual = rows(game.board(), match.state());
    if (expected.size() != actual.size()
        || expected.stream().anyMatch(row -> row.size() != game.board().width())) {
      throw new StepFailure(
          "the grid must have %d rows of %d squares, with spaces between the squares"
              .formatted(game.board().height(), game.board().width()));
    }
    List<List<String>> lines = new ArrayList<>(List.of(List.of("square", "expected", "actual")));
    for (Square square : game.board().squares()) {
      String wanted = expected.get(square.row()).get(square.column());
      String found = actual.get(square.row()).get(square.column());
      if (!wanted.equalsIgnoreCase(found) && !(found.equals(".") && isElement(square, wanted))) {
        lines.add(List.of(square.toString(), wanted, found));
      }
    }
    if (lines.size() > 1) {
      throw new StepFailure(
          "the board differs\n" + TableText.table(lines).indent(2).stripTrailing());
    }
  }

  /** The squares as a board's grid writes them. */
  public static List<List<String>> rows(Board board, State state) {
    Marks marks = Grids.marksIn(state);
    List<List<String>> rows = new ArrayList<>();
    for (Square square : board.squares()) {
      if (square.column() == 0) {
        rows.add(new ArrayList<>());
      }
      String empty = marks.isEmpty(square) ? "." : "#";
      rows.get(square.row()).add(Objects.requireNonNullElse(marks.at(square), empty));
    }
    return rows;
  }

  private boolean isElement(Square square, String token) {
    return game.rulebook().elements().values().stream()
        .anyMatch(
            type -> type.token().equalsIgnoreCase(token) && game.board().has(square, type.name()));
  }

  private List<List<String>> withoutRulers(String grid) {
    List<List<String>> rows = new ArrayList<>();
    grid.lines()
        .filter(line -> !line.isBlank())
        .forEach(line -> rows.add(List.of(line.strip().split("\\s+"))));
    Board board = game.board();
    String letters =
        IntStream.range(0, board.width()).mapToObj(Square::columnName).collect(joining(" "));
    if (rows.size() > board.height() && String.join(" ", rows.get(0)).equalsIgnoreCase(letters)) {
      rows.remove(0);
    }
    for (int index = 0; index < rows.size(); index++) {
      List<String> row = rows.get(index);
      if (row.size() > board.width() && row.get(0).equals(Integer.toString(index + 1))) {
        rows.set(index, row.subList(1, row.size()));
      }
    }
    return rows;
  }
}
