package ruleboard.formats;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.formats.Reading.board;
import static ruleboard.formats.Reading.errors;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.facts.robots.Pusher;
import ruleboard.formats.grid.Wall;
import ruleboard.pack.RuleOptions;

class YamlBoardTest {
  @Test
  void aCourseHoldsWhatItsFileSays() {
    Board board = board(Samples.WALLED);

    assertThat(board.squares().stream().map(at -> board.floor(at).token()).collect(joining(" ")))
        .isEqualTo(". >> vv R O cw v U . . . .");
    assertThat(Wall.allOf(board).stream().map(wall -> wall.writtenOn(board)))
        .containsExactlyInAnyOrder("a1 north", "a1 west", "b2 west", "d2 east", "b3 south");
    assertThat(Fixtures.flagsOn(board)).containsExactly(Square.of("d1"), Square.of("b2"));
    assertThat(Fixtures.docksOn(board))
        .extracting(Dock::written)
        .containsExactly("a3 north", "d3 north");
    assertThat(Fixtures.lasersOn(board))
        .containsExactly(new Laser(Square.of("d2"), Direction.WEST, 2));
    assertThat(Fixtures.pushersOn(board))
        .containsExactly(new Pusher(Square.of("a1"), Direction.SOUTH, List.of(1, 3, 5)));
  }

  @Test
  void tokensOfPacksAndOfTheLegendPlaceElements() {
    assertThat(board(Samples.PLAIN).elements())
        .containsExactly(
            new Element("portal", Square.of("b1"), Map.of("label", "red")),
            new Element("oil", Square.of("a2"), Map.of()),
            new Element("portal", Square.of("c2"), Map.of("label", "red")));
  }

  @Test
  void allErrorsComeInOneRunEachWithItsLine() {
    String yaml =
        """
        game: roborally
        nmae: Works
        settings: {livs: 2}
        grid: |
          . cww .
          . O
          . . .
        flags: [b2, z9]
        docks: [a1 nroth]
        lasers: [{at: a1, fires: east, beams: 0}]
        """;

    assertThat(errors(yaml))
        .containsExactly(
            "2:1: unknown key \"nmae\"; did you mean \"name\"?",
            "3:12: unknown setting \"livs\"; did you mean \"lives\"?",
            "5:5: unknown token \"cww\" at b1; did you mean \"cw\"?",
            "6:6: row 2 is too short: it has 2 squares, and the grid is 3 wide",
            "8:9: a flag cannot lie on the pit at b2",
            "8:13: z9 is off the board, which runs from a1 to c3",
            "9:12: unknown direction \"nroth\"; did you mean \"north\"?",
            "10:39: \"beams\" needs a whole number from 1 to 10, not \"0\"");
    assertThat(Reading.refusal(() -> board(yaml)).get(2).withExcerpt())
        .endsWith("\n      . cww .\n        ^");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          size: 2x2\\nSize: 3x3 => 3:1: the key "Size" is given twice; it is also on line 2
          size: 2by2 => 2:7: a size is written as 7x6
          size: 0x2 => 2:7: a board is at least 1x1
          size: 257x2 => 2:7: the board is too large
          size: 99999999999999999999x2 => 2:7: the board is too large
          name: x => 1:1: a board needs a "size" or a "grid"
          size: 2x2\\nformat: 2\\nnovel: 1 => 3:9: this board has format 2, and this Ruleboard reads format 1; upgrade
          size: 2x2\\ngrid: . => 2:7: the size says 2x2, but the grid is 1x1
          grid: >\\n  . .\\n  . . => 2:7: ">" folds the rows
          grid:\\n  . .\\n  . . => 3:3: without "|", YAML folds the rows
          grid: |\\n\\t. . => 3:1: a tab in the indentation
          grid: | => 2:7: the grid is empty
          grid: . 0 => 2:7: unknown token "0" at b1; did you mean the letter "O"?
          grid: |\\n  . X => 3:5: unknown token "X" at b1; the pack "crusher" has it
          grid: |\\n  . # => 3:5: unknown token "#" at b1
          grid: |\\n  . .\\n  . . .\\n  . . => 4:7: row 2 is too long
          grid: |\\n    a c\\n  1 . . => 3:7: the ruler says "c", but this is column b
          grid: |\\n    a b c\\n  1 . . => 3:9: the ruler has 3 columns, but the grid has 2
          grid: |\\n  1 . .\\n  3 . .\\n  4 . . => 4:3: the ruler says "3", but this is row 2
          grid: |\\n      b\\n    +   +\\n  1   .\\n    +   + => 3:7: the ruler says "b", but this is column a
          grid: |\\n    +   +\\n  2   .\\n    +   + => 4:3: the ruler says "2", but this is row 1
          grid: |\\n  +-- +\\n    .\\n  +   + => 3:4: expected "---" for a wall
          grid: |\\n  +   +   +\\n    .\\n  +   +   + => 4:6: row 1 is too short
          grid: |\\n  +   +\\n    . => 4:6: a line of corners ("+   +") is missing below
          size: 2x2\\nflags: [a1, A1] => 3:13: there is already a flag on a1
          size: 2x2\\ndocks: [a1, a1 east] => 3:13: there is already a dock on a1
          size: 2x2\\nflags: [1a] => 3:9: "1a" is not a square; did you mean "a1"?
          size: 2x2\\nflags: [a1\\ndocks: [a2] => 3:8: this "[" is not closed
          size: 2x2\\nwalls: [a1] => 3:9: "walls" needs a square and a direction
          size: 2x2\\nlasers: [{at: a1}] => 3:10: the key "fires" is missing
          size: 2x2\\npushers: [{at: a1, pushes: e, registers: [6]}] => 3:43: "registers" needs a whole number from 1 to 5
          size: 2x2\\nplayers: [X, O] => 3:1: "players" is for games of marks
          size: 2x2\\nrules: [oyl] => 3:9: unknown pack "oyl" for the game roborally; did you mean "oil"?
          size: 2x2\\nrules: [../x.drl] => 3:9: a board names its packs and never holds a path to code
          size: 2x2\\nsettings: {hand: 11} => 3:18: the setting "hand" takes 5 to 10
          size: 2x2\\nelements: [{type: oil, at: a1}] => 3:19: unknown element "oil"; the pack "oil" has it
          size: 2x2\\nrules: [oil]\\nlegend: {CW: oil} => 4:10: the token "CW" already means gear clockwise
          size: 2x2\\nrules: [oil]\\nlegend: {slip: oil} => 4:10: a token has one to three characters
          size: 2x2\\nname: !!java.io.File x => 3:7: YAML tags are not read
          size: 2x2\\nflags: *none => 3:8: no anchor "none"
          size: 2x2\\nflags: a1, b2 => 3:8: "a1, b2" is not a square; write several as a list
          size: 2x2\\nlasers: [{at:a1, fires: east}] => 3:11: unknown key "at:a1"; put a space after the colon
          size:2x2\\nflags: [a1] => 2:6: put a space after the colon
          size\uff1a2x2\\nflags: [a1] => 2:5: this is a full-width colon
          size:\u00a02x2\\nflags: [a1] => 2:6: a no-break space follows the colon
          grid: |\\n. .\\n. . => 3:1: indent the lines below "|"
          size: 2x2\\nname: "a\\\\qb" => 3:10: within double quotes, write a backslash as
          grid: |\\n    . .\\n\\t. . => 4:1: a tab in the indentation
          size: 2x2\\n\\tflags: [a1] => 3:1: a tab in the indentation
          size: 2x2\\n---\\nsize: 3x3 => 4:1: a second document starts here
          """)
  void oneSlipInACourseGivesOneError(String rest, String error) {
    assertThat(errors("game: roborally\n" + rest.translateEscapes()))
        .singleElement()
        .asString()
        .startsWith(error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          `` => 1:1: the file is empty
          just words => 1:1: this is not a board
          size: 3x3 => 1:1: the key "game" is missing
          game: line\\nsize: 3x3 => 1:7: unknown game "line"; did you mean "lines"?
          game: lines\\nsize: 3x3\\nplayers: [X] => 3:10: these rules are for 2 to 4 players, and the board has 1
          game: lines\\nsize: 3x3\\nplayers: [X, x] => 3:14: this name is taken
          game:lines\\nsize: 3x3 => 1:6: put a space after the colon
          game: lines\\ngrid: |\\n  . X  # top\\n  . . => 3:8: in this grid "#" is a blocked square
          game: lines\\ngrid: |\\n  . X\\n  # a comment\\n  . . => 4:3: in this grid "#" is a blocked square
          game: lines\\ngrid: |\\n  . # XO\\n  . . . => 3:7: unknown token "XO"
          game: lines\\nsize: 3x3\\nflags: [a1] => 3:1: "flags" is for courses
          game: lines\\ngrid: |\\n  . X  # first row here\\n  . . => 3:8: in this grid "#" is a blocked square
          """)
  void oneSlipInAnotherBoardGivesOneError(String yaml, String error) {
    assertThat(errors(yaml.translateEscapes())).singleElement().asString().startsWith(error);
  }

  @Test
  void aMarkdownFenceIsNamed() {
    assertThat(errors("```yaml\ngame: lines\nsize: 3x3\n```\n"))
        .containsExactly("1:1: this line is a Markdown fence, not YAML; remove it");
  }

  @Test
  void everyTabInTheIndentationIsNamed() {
    assertThat(
            errors("game: roborally\ngrid: |\n\t. .\n\t. cww\nlasers:\n\t- {at: q9, fires: east}"))
        .map(error -> error.replaceFirst("[;,].*", ""))
        .containsExactly(
            "3:1: a tab in the indentation",
            "4:1: a tab in the indentation",
            "6:1: a tab in the indentation");
  }

  @Test
  void anUnknownGameHidesNoErrorOfShapeOrOfTheLists() {
    assertThat(errors("game: shogi\ngrid: |\n    a b\n  1 K .\n  2 .\nflags: [c1]"))
        .map(error -> error.replaceFirst("[;,].*", ""))
        .containsExactly(
            "1:7: unknown game \"shogi\"",
            "5:6: row 2 is too short: it has 1 square",
            "6:9: c1 is off the board");
  }

  @Test
  void aFloodOfPackNamesIsRefusedWithoutLookingThemUp() {
    assertThat(errors("game: lines\nsize: 3x3\nrules: [" + "x, ".repeat(201) + "]"))
        .containsExactly("3:8: \"rules\" has too many entries: the limit is 200");
  }

  @Test
  void twoLasersOnOneBeamGiveAWarningUnlessAWallPartsThem() {
    String yaml =
        "game: roborally\nsize: 3x1\nlasers:\n- {at: a1, fires: e}\n- {at: c1, fires: w}\n";

    assertThat(Reading.brief(Reading.file(yaml).warnings()))
        .containsExactly("5:3: two lasers are on one beam, at a1 and c1, so its damage is doubled");
    assertThat(Reading.file(yaml + "walls: [b1 east]").warnings()).isEmpty();
  }

  @Test
  void aBoardWithinAnotherFileReportsThatFilesLines() {
    Location start = new Location("story.feature", 10, 7);

    assertThat(
            Reading.refusal(
                () -> Boards.parse("game: lines\nsize: big", start, Path.of(""), RuleOptions.NONE)))
        .extracting(Problem::location)
        .containsExactly(new Location("story.feature", 11, 13));
  }

  @Test
  void aFloodOfErrorsIsCutShort() {
    assertThat(errors("game: lines\ngrid: |\n" + ("  " + "? ".repeat(100) + "\n").repeat(100)))
        .hasSize(201)
        .last()
        .asString()
        .endsWith("stopped after 200 errors");
  }
}
