package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.FlagSite;
import ruleboard.formats.edit.BoardEditor;
import ruleboard.pack.RuleOptions;

class BoardEditorTest {
  /** Edits a text so that it reads as another one, and expects just that other text. */
  private static void assertEdits(String before, String after) {
    assertThat(after).isNotEqualTo(before);
    assertThat(BoardEditor.edit(Reading.file(before), Reading.board(after), RuleOptions.NONE))
        .isEqualTo(after);
  }

  @Test
  void anUnchangedBoardKeepsItsText() {
    for (String text : Samples.YAML) {
      BoardFile file = Reading.file(text);
      assertThat(BoardEditor.edit(file, file.board(), RuleOptions.NONE)).isEqualTo(text);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          >>  vv  R => >> ccw  R
          O | CW => .   CW
          .   .   .   . => .   . | .   . |
          +   +---+   +   + => +   +   +---+   +
          Small works => Big works
          [d1, b2] => [d1, c3, b2]
          [d1, b2] => [b2]
          [d1, b2] => [b2, d1]
          [a3 N, d3] => [a3 N, d3, b3 east]
          , beams: 2} => }
          """)
  void aChangeToAWalledBoardTouchesNothingElse(String old, String changed) {
    assertEdits(Samples.WALLED, Samples.WALLED.replace(old, changed));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          1  .  p1 . => 1  cw O  p1
          2  ~  . => 2  .  ~
          lives: 5 => lives: 4
          - c1 => - b2
          - a1 => - a1\\n  - b1
          - oil => - oil\\n- crusher
          b2 west  # second => b2 west,  # second\\n  c1 north
          `  # kind` => `  # kind\\n  hand: 7`
          - a1 => - a1\\ndocks: [a2 east]
          """)
  void aChangeToAPlainBoardTouchesNothingElse(String old, String changed) {
    assertEdits(Samples.PLAIN, Samples.PLAIN.replace(old, changed.translateEscapes()));
  }

  @Test
  void aNewLaserIsListedAndItsWallDrawn() {
    assertEdits(
        Samples.WALLED,
        Samples.WALLED
            .replace("pushers:", "  - {at: a3, fires: east}\npushers:")
            .replace("    .   .   .   .", "  | .   .   .   ."));
  }

  @Test
  void theCommentsOfARemovedItemStay() {
    assertEdits(
        Samples.WALLED,
        Samples.WALLED.replaceFirst("(?s)lasers:.*\\?", "# guards the gear\n# too strong?"));
  }

  @Test
  void resizingKeepsTheCommentsWithTheirWalls() {
    String course =
        """
        game: roborally
        size: %s
        flags: [a1]
        docks: [a3]
        walls:  # the pen
          - a2 north  # its gate
          # its far side
          - %s  # keep
        """;
    assertEdits(course.formatted("4x3", "d2 west"), course.formatted("5x3", "d2 west"));
    assertEdits(course.formatted("4x3", "d2 west"), course.formatted("3x3", "c2 east"));
  }

  @Test
  void theWallOfARemovedLaserIsWrittenOut() {
    assertEdits(
        "game: roborally\nsize: 2x1\nlasers: [{at: b1, fires: east}]\n",
        "game: roborally\nsize: 2x1\nwalls: [b1 west]\n");
  }

  @Test
  void aWiderTokenRedrawsAPlainGridInItsOwnStyle() {
    assertEdits(
        "game: roborally\ngrid: |  # floor\n  . .\n  O .\n# end\n",
        "game: roborally\ngrid: |  # floor\n  ccw .\n  O   .\n# end\n");
  }

  @Test
  void aBoardWithOnlyASizeGetsAGridOnceItNeedsOne() {
    assertEdits("game: lines\nsize: 2x1  # tiny\n", "game: lines\nsize: 3x1  # tiny\n");
    assertEdits("game: lines\nsize: 2x1\n", "game: lines\ngrid: |2\n     a b\n  1  # X\n");
  }

  @Test
  void aliasesStayUnlessTheChangeWouldRunThroughThem() {
    assertEdits(Samples.ALIASED, Samples.ALIASED.replace("docks: *both", "docks: [c3 north]"));

    String apart = Samples.ALIASED.replace("[a1, b1]", "[a1]").replace("*both", "[a1, b1]");
    assertThat(
            BoardEditor.edit(Reading.file(Samples.ALIASED), Reading.board(apart), RuleOptions.NONE))
        .contains("flags: &both [a1]\ndocks: [a1 north, b1 north]\n", "# three");
  }

  @Test
  void aChangeThatSpoilsTheBoardIsRefused() {
    Square a1 = Square.of("a1");
    Board spoilt =
        new BoardBuilder("roborally", 1, 1).floor(a1, Floor.PIT).fixture(new FlagSite(a1)).build();
    BoardFile file = Reading.file("game: roborally\ngrid: .\nflags: [a1]\n");

    assertThat(Reading.refusal(() -> BoardEditor.edit(file, spoilt, RuleOptions.NONE)))
        .singleElement()
        .returns("a flag cannot lie on the pit at a1", Problem::message)
        .returns(a1, Problem::square);
  }

  @Test
  void aJoinedCourseIsNotEditedInPlace() {
    BoardFile file = Boards.read("foundry-run", RuleOptions.NONE);

    assertThatThrownBy(() -> BoardEditor.edit(file, file.board().turned(1), RuleOptions.NONE))
        .hasMessageContaining("save the board as a new one");
  }
}
