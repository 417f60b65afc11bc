package ruleboard.facts.marks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  @Test
  void linesAndRunsAreWhatAWalkFindsAfterAnyChanges() {
    for (int trial = 0; trial < 300; trial++) {
      Board board = anyBoard();
      Marks marks = changed(Marks.of(board), board);
      for (Square square : board.squares()) {
        int longest = 0;
        List<String> runs = new ArrayList<>();
        for (int way = 0; way < Layout.WAYS; way++) {
          String owner = marks.at(Layout.next(square, way));
          List<Square> run = walk(marks, square, way, owner);
          if (owner != null) {
            runs.add(run + " " + marks.at(Layout.next(run.get(run.size() - 1), way)));
          }
          String own = marks.at(square);
          int line =
              1
                  + walk(marks, square, way, own).size()
                  + walk(marks, square, (way + 4) % Layout.WAYS, own).size();
          longest = own == null ? 0 : Math.max(longest, line);
        }
        assertThat(marks.longestLineThrough(square)).isEqualTo(longest);
        assertThat(
                marks.runsFrom(square).stream()
                    .map(run -> run.getSquares() + " " + run.getClosedBy()))
            .containsExactlyElementsOf(runs);
      }
      for (String player : board.players()) {
        assertThat(marks.count(player))
            .isEqualTo(Collections.frequency(marks.toMap().values(), player));
        assertThat(told(marks.runsClosedBy(player)))
            .isEqualTo(
                told(
                    marks.runsFromEmptySquares().stream()
                        .filter(run -> player.equals(run.getClosedBy()))
                        .toList()));
      }
    }
  }

  private static List<Square> walk(Marks marks, Square from, int way, String player) {
    return Stream.iterate(
            Layout.next(from, way),
            at -> player != null && player.equals(marks.at(at)),
            at -> Layout.next(at, way))
        .toList();
  }

  private Marks changed(Marks before, Board board) {
    Marks marks = before;
    for (Square square : board.squares()) {
      String player = board.players().get(random.nextInt(board.players().size()));
      marks =
          switch (board.floor(square) == Floor.BLOCKED ? -1 : random.nextInt(12)) {
            case 0 -> marks.without(square);
            case 1 -> marks.with(square, player);
            case 2 -> marks.withAll(List.of(square), player);
            default -> marks;
          };
    }
    return marks;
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
