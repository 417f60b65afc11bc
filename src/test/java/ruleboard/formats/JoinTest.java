package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Floor;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.text.OutputFile;

class JoinTest {
  @TempDir Path folder;

  @BeforeEach
  void saveParts() {
    Reading.save(
        folder,
        "part.yaml",
        """
        game: roborally
        rules: [oil]
        settings: {lives: 2}
        grid: |
          > cw ~
          . .  .
        flags: [a2]
        docks: [b2 east]
        lasers: [{at: c2, fires: west}]
        pushers: [{at: a1, pushes: south, registers: [2]}]
        """);
    Reading.save(folder, "dot.yaml", "game: roborally\nsize: 1x1\ndocks: [a1]\n");
  }

  private Path course(String rest) {
    return Reading.save(folder, "test.yaml", "game: roborally\n" + rest);
  }

  @Test
  void aPartIsTurnedWithEverythingButItsFlagsAndGapsArePits() {
    Path joined =
        course(
            "boards:\n- {file: part.yaml, at: b1, turn: 90, flags: [c1]}\n- {file: dot.yaml, at: a3}");

    assertThat(Reading.file(joined).board())
        .isEqualTo(
            Reading.board(
                """
                game: roborally
                rules: [oil]
                settings: {lives: 2}
                grid: |
                  O . v
                  O . cw
                  . . ~
                flags: [c3]
                docks: [b2 south, a3]
                lasers: [{at: b3, fires: north}]
                pushers: [{at: c1, pushes: west, registers: [2]}]
                """));
    assertThat(Reading.file(joined).files()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "0, a1, BELT_EAST",
    "90, b1, BELT_SOUTH",
    "180, c2, BELT_WEST",
    "270, a3, BELT_NORTH"
  })
  void turnsAreClockwise(int turn, String square, Floor belt) {
    Board board = Reading.file(course("boards: [{file: part.yaml, turn: " + turn + "}]")).board();

    assertThat(board.floor(Square.of(square))).isEqualTo(belt);
  }

  @Test
  void theCoursesOwnDocksAndSettingsWin() {
    Board board =
        Reading.file(course("boards: [{file: part.yaml}]\ndocks: [a2]\nsettings: {lives: 4}"))
            .board();

    assertThat(Fixtures.docksOn(board)).containsExactly(new Dock(Square.of("a2"), Direction.NORTH));
    assertThat(board.settings()).isEqualTo(Map.of("lives", "4"));
  }

  @Test
  void pathsAreRelativeToTheFileThatHoldsThemAndMayLeadToAnyFormat() {
    Path below = folder.resolve("below");
    OutputFile.createFolder(below);
    Reading.save(below, "old.txt", Samples.TILE_GRID);
    Reading.save(
        below,
        "half.yaml",
        "game: roborally\nboards: [{file: old.txt}, {file: ../dot.yaml, at: e1}]");

    assertThat(Reading.file(course("boards: [{file: below/half.yaml}]")).board().width())
        .isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          {file: dot.yaml, at: c2} => 4:3: this part overlaps "part.yaml" (line 3) at c2
          {file: dot.yaml, at: d1, turn: 45} => 4:34: "turn" needs 0, 90, 180 or 270 degrees
          {file: dot.yaml, at: d1, flags: [b1]} => 4:36: b1 is off the board
          {file: dott.yaml, at: d1} => 4:10: cannot join "dott.yaml": no such file; did you mean "dot.yaml"?
          {file: dot.yaml, at: a257} => 4:3: the board is too large
          {file: tic-tac-toe, at: d1} => 4:3: this part is a board for lines, not roborally
          {file: other.yaml, at: d1} => 4:3: the parts disagree on the setting "lives"
          {file: test.yaml, at: d1} => 4:10: the joined boards form a cycle
          """)
  void aFaultyEntryGivesOneError(String entry, String error) {
    Reading.save(folder, "other.yaml", "game: roborally\nsize: 1x1\nsettings: {lives: 5}");

    assertThat(Reading.errors(course("boards:\n- {file: part.yaml}\n- " + entry)))
        .singleElement()
        .asString()
        .startsWith(error);
  }

  @Test
  void anErrorInAPartIsReportedInThatPart() {
    Path part = Reading.save(folder, "bad.yaml", "game: roborally\ngrid: |\n  . ?\n");

    assertThat(Reading.refusal(() -> Reading.file(course("boards: [{file: bad.yaml}]"))))
        .singleElement()
        .returns(new Location(part.toString(), 3, 5), Problem::location)
        .returns("  . ?", Problem::sourceLine);
  }

  @Test
  void eightLevelsJoinAndNineDoNot() {
    String below = "dot.yaml";
    for (int level = 1; level <= 9; level++) {
      Reading.save(folder, level + ".yaml", "game: roborally\nboards: [{file: " + below + "}]");
      below = level + ".yaml";
    }

    assertThat(Fixtures.docksOn(Reading.file(folder.resolve("8.yaml")).board())).hasSize(1);
    assertThat(Reading.errors(folder.resolve("9.yaml")))
        .containsExactly("2:17: boards are joined too deep: the limit is 8 levels");
  }
}
