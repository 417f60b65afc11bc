package ruleboard.formats.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.FlagSite;
import ruleboard.facts.robots.Laser;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Games;
import ruleboard.pack.RuleOptions;

class JoinedEditorTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, 270})
  void eachChangeGoesIntoItsOwnFile(int turn) {
    Path left = Games.write(folder.resolve("left.yaml"), "game: roborally\nsize: 3x3\n");
    Path right = Games.write(folder.resolve("right.yaml"), "# mine\ngame: roborally\nsize: 3x3\n");
    Path course =
        Games.write(
            folder.resolve("course.yaml"),
            "game: roborally\nboards:\n  - {file: left.yaml, flags: [a1]}\n  - {file: right.yaml, at: d1, turn: "
                + turn
                + "}\ndocks: [a3]\n");
    BoardFile whole = Boards.read(course.toString(), RuleOptions.NONE);
    Board changed =
        new BoardBuilder("roborally", 6, 3)
            .name(whole.board().name())
            .floor(Square.of("e1"), Floor.belt(Direction.EAST))
            .fixture(new Laser(Square.of("f2"), Direction.WEST, 1))
            .fixture(new FlagSite(Square.of("f3")))
            .fixture(new FlagSite(Square.of("a1")))
            .fixture(Fixtures.docksOn(whole.board()).get(0))
            .build();

    JoinedEditor.plan(whole, changed, RuleOptions.NONE).write();

    assertThat(Boards.read(course.toString(), RuleOptions.NONE).board()).isEqualTo(changed);
    assertThat(left).hasContent("game: roborally\nsize: 3x3\n");
    assertThat(right).content().startsWith("# mine").contains("lasers");
    assertThat(course).content().contains("right.yaml").doesNotContain("lasers");
  }
}
