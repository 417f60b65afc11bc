package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.cli.Cli;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;

class ShippedBoardsTest {
  @Test
  void theGamesOfMarksAreShipped() {
    assertThat(Boards.shippedNames()).contains("tic-tac-toe", "four-in-a-row", "gomoku", "othello");
  }

  static List<String> names() {
    return Boards.shippedNames();
  }

  @ParameterizedTest
  @MethodSource("names")
  @Tag("deep")
  void aShippedBoardPassesCheckWithNothingToRemark(String name) {
    Cli check = Cli.run("check", name);

    assertThat(check.status()).isZero();
    // Options and teams bring luck and rivals, which the search for a lone robot cannot decide.
    boolean isSpecial =
        List.of("no-mans-land", "sleight-of-hand", "spare-parts", "three-switches", "two-forts")
            .contains(name);
    assertThat(check.err().lines().filter(line -> !line.startsWith(" ")))
        .hasSize(isSpecial ? 1 : 0)
        .allMatch(line -> line.matches(".*(not decided|no route to check).*"));
    assertThat(check.out()).startsWith(name + ": ok");
  }

  @Test
  void theCoursesTogetherUseEveryElement() {
    List<Board> courses =
        names().stream()
            .map(name -> Boards.read(name, RuleOptions.NONE).board())
            .filter(board -> board.game().equals("roborally"))
            .toList();
    Library library = new Library(RuleOptions.NONE);
    RuleOptions everyPack =
        new RuleOptions(library.packNames("roborally"), List.of(), Map.of(), null);

    assertThat(courses).hasSizeGreaterThanOrEqualTo(5);
    assertThat(courses.stream().flatMap(board -> board.squares().stream().map(board::floor)))
        .containsAll(EnumSet.complementOf(EnumSet.of(Floor.BLOCKED)));
    assertThat(courses).flatMap(Fixtures::lasersOn).map(Laser::beams).contains(1, 2, 3);
    assertThat(courses)
        .flatMap(Fixtures::pushersOn)
        .map(Pusher::registers)
        .contains(List.of(1, 3, 5), List.of(2, 4));
    assertThat(courses)
        .flatMap(Board::elements)
        .map(Element::type)
        .hasSameElementsAs(new Library(everyPack).rulebook("roborally").elements().keySet());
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
