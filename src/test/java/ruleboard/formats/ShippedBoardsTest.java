package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import ruleboard.board.Square;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;

class ShippedBoardsTest {
  @Test
  void everyShippedBoardReadsWithNoWarning() {
    assertThat(Boards.shippedNames())
        .contains("tic-tac-toe", "four-in-a-row", "gomoku", "othello")
        .allSatisfy(name -> assertThat(Boards.read(name, RuleOptions.NONE).warnings()).isEmpty());
  }

  @Test
  void aShippedBoardBringsItsPacksAndSettings() {
    BoardFile file = Boards.read("four-in-a-row", RuleOptions.NONE);

    assertThat(file.rulebook().packs()).extracting(Pack::name).containsExactly("lines", "gravity");
    assertThat(file.rulebook().settings().get("line").value()).isEqualTo(4);
    assertThat(file.editableInPlace()).isFalse();
  }

  @Test
  void othelloStartsWithFourMarks() {
    assertThat(Boards.read("othello", RuleOptions.NONE).board().marks())
        .hasSize(4)
        .containsEntry(Square.of("d4"), "O")
        .containsEntry(Square.of("e4"), "X");
  }
}
