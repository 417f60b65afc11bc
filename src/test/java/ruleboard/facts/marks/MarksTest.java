package ruleboard.facts.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.board.Square;

class MarksTest {
  private final Random random = new Random(1);

  @Test
  void closedRunsAreTheRunsThatEndAtAMarkOnBoardsOfEveryShape() {
    int found = 0;
    for (int trial = 0; trial < 600; trial++) {
      Marks marks = Marks.of(anyBoard());
      List<String> closed = told(marks.closedRuns());
      assertThat(closed)
          .isEqualTo(
              told(
                  marks.runsFromEmptySquares().stream()
                      .filter(run -> run.getClosedBy() != null)
                      .toList()));
      found += closed.size();
    }
    assertThat(found).isGreaterThan(1000);
  }

  @Test
  void everySquareIsEmptyMarkedOrBlocked() {
    for (int trial = 0; trial < 200; trial++) {
      Board board = anyBoard();
      Marks marks = Marks.of(board);
      assertThat(marks.emptySquares())
          .isEqualTo(board.squares().stream().filter(marks::isEmpty).toList());
      assertThat(marks.markedSquares())
          .isEqualTo(board.squares().stream().filter(board.marks()::containsKey).toList());
      assertThat(
              marks.emptySquares().size()
                  + marks.markedSquares().size()
                  + marks.blockedSquares().size())
          .isEqualTo(board.squares().size());
    }
  }

  @Test
  void openSquaresAreFoundByTheirPlaceAndMarksAreCounted() {
    for (int trial = 0; trial < 200; trial++) {
      Board board = anyBoard();
      Grid grid = new Grid(board);
      List<Square> empty = board.squares().stream().filter(grid.getMarks()::isEmpty).toList();
      OpenSquares open = grid.getOpen().withAll(empty);
      assertThat(IntStream.range(0, open.size()).mapToObj(open::get).toList()).isEqualTo(empty);
      for (String player : board.players()) {
        assertThat(grid.getMarks().count(player))
            .isEqualTo(Collections.frequency(board.marks().values(), player));
      }
    }
  }

  private static List<String> told(List<Run> runs) {
    return runs.stream().map(run -> run.getFrom() + ", " + run + ", " + run.getClosedBy()).toList();
  }

  private Board anyBoard() {
    int width = List.of(1, 2, 3, 5, 8, 8, 11, 16, 64).get(random.nextInt(9));
    int height = random.nextBoolean() ? 64 / width : 1 + random.nextInt(10);
    List<String> players = List.of("X", "O", "Z").subList(0, 2 + random.nextInt(2));
    BoardBuilder board = new BoardBuilder("othello", width, height).players(players);
    // A player with most of the marks has long runs.
    boolean lopsided = random.nextBoolean();
    for (int index = 0; index < width * height; index++) {
      Square square = new Square(index % width, index / width);
      int roll = random.nextInt(20);
      if (roll == 0) {
        board.floor(square, Floor.BLOCKED);
      } else if (roll > 4) {
        board.mark(square, players.get(lopsided && roll > 8 ? 0 : random.nextInt(players.size())));
      }
    }
    return board.build();
  }
}
