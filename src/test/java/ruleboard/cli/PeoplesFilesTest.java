package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

/** Files as people have them: maps with more than is read, text with lookalikes, and odd names. */
class PeoplesFilesTest {
  private static final String LAYER =
      "<layer name='a'><data encoding='csv'>121,5,55</data></layer>";

  @TempDir Path folder;

  private Path file(String name, String text) {
    return Games.write(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      | <layer name='old' visible='0'><data encoding='csv'>0,6,0</data></layer> | is hidden
      | <group visible='0'><layer><data encoding='csv'>0,6,0</data></layer></group> | is hidden
      | <group offsetx='32'/> | has an offset
      | <imagelayer name='art'/> | is a picture
      | <tileset firstgid='137' name='walls'/><layer><data encoding='csv'>0,142,0</data></layer> | are left out
      | <layer><data encoding='csv'>0,39,0</data></layer> | no emitter
      source='cards.tsx' | <properties/> | has 24 tiles
      """)
  void whatAnImportDropsIsNamed(String sheet, String more, String warning) {
    file("cards.tsx", "<tileset tilecount=\"24\"/>");
    Cli run =
        Cli.run(
            "import",
            file(
                "m.tmx",
                "<map width='3' height='1'><tileset firstgid='1' "
                    + Objects.toString(sheet, "")
                    + "/>"
                    + LAYER
                    + more
                    + "</map>"));
    assertThat(run.err()).contains("warning", warning, "note: tiles are read by");
    assertThat(run.out()).contains("flags: [c1]").doesNotContain(" O ");
  }

  @Test
  void theJsonFormIsTheSameMap() {
    assertThat(
            Cli.run(
                    "import",
                    file(
                        "m.tmj",
                        """
        {"height":1,"width":3,"infinite":false,"tilesets":[{"firstgid":1,"source":"..\\/t.tsx"}],"layers":[
          {"type":"group","layers":[{"data":[121,5,55],"type":"tilelayer","visible":true}]},
          {"data":[6,6,6],"type":"tilelayer","visible":false}]}
        """))
                .out())
        .isNotEmpty()
        .isEqualTo(
            Cli.run("import", file("m.tmx", "<map width='3' height='1'>" + LAYER + "</map>"))
                .out());
    assertThat(Cli.run("check", file("c.json", "{\"spaces\": [], \"antenna\": {}}")).err())
        .contains("another edition");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      test | a.feature | # language: zh-CN~功能: 一~场景： 一~假如 新开一局棋 | full-width colon
      test | a.feature | # language: nb~Egenskap: a | write "# language: no"
      test | a.feature | Feature: a~Scenario: b~Given the board “gomoku” | left double quotation mark
      check | a.drl | rule\u00a0"a" when then end | no-break space
      check | a.yaml | game: ｌｉｎｅｓ~size: 3x3 | did you mean "lines"
      test | a.feature | Feature: a~Scenario: b~Given the board "tic-tac-toe"~\u001b[32mThen it is a draw | has an escape (U+001B)
      check | a.yaml | game: roborally~size: 3x3~flags: [a1，b1] | full-width comma
      check | a.yaml | game: lines~name: "a\\/b" | write a plain /
      """)
  void aLookalikeIsNamed(String command, String name, String text, String said) {
    Cli run = Cli.run(command, file(name, text.replace('~', '\n')));
    assertThat(run.out() + run.err()).contains(said);
  }

  @Test
  void aFailureIsWordedInItsFeaturesLanguageHoweverItsLettersAreComposed() {
    String feature =
        "# language: no\nEgenskap: a\nScenario: b\nGitt brettet \"tic-tac-toe\"\nSå har X vunnet\n";
    assertThat(
            Cli.run("test", file("a.feature", Normalizer.normalize(feature, Normalizer.Form.NFD)))
                .out())
        .contains("feilet: b", "resultatet er et annet", "ventet:", "Brettet:");
  }

  @Test
  void aNameStaysText() {
    Path board = file("b.yaml", "game: lines\nsize: 3x3\nname: \"\\e[31m: \\\"\\\"\\\"\\a\"\n");
    Path save = folder.resolve("game.yaml");
    assertThat(Cli.run("play", board, "--moves", "a1", "--save", save).out())
        .contains("[31m")
        .doesNotContain("\u001b", "\u0007");
    assertThat(
            Cli.run("test", file("a.feature", Cli.run("replay", save, "--as-feature").out())).out())
        .contains("1 passed, 0 failed");
  }

  @Test
  void anUnfinishedGameIsNotReplacedUnasked() {
    Path save = folder.resolve("game.yaml");
    Cli.run("play", "tic-tac-toe", "--moves", "a1", "--save", save);
    assertThat(Cli.run("play", "tic-tac-toe", "--moves", "c3", "--save", save).err())
        .contains("unfinished game");
    assertThat(save).content().contains("[a1]");
    assertThat(Cli.run("play", "tic-tac-toe", "--moves", "c3", "--save", save, "--force").status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource({":1, 3", ":2, 3", ":3, 1", ":7, 2", ":9, 1", ":3:9, 2", "'', 3"})
  void aLineSelectsWhatIsUnderIt(String lines, int scenarios) {
    Path feature =
        file(
            "r.feature",
            """
        Feature: f
          Rule: r
            Example: one
              Given the board "tic-tac-toe"
            Scenario Outline: o
              Given the board "<b>"
              Examples:
                | b |
                | gomoku |
                | tic-tac-toe |
        """);
    assertThat(Cli.run("test", feature + lines, feature + (lines.isEmpty() ? ":3" : lines)).out())
        .contains(scenarios + " passed");
  }

  @Test
  void aBoardWithARepeatedFlagIsDrawnAndOddBoardsAreDoubted() {
    Cli run = Cli.run("render", file("b.yaml", "game: roborally\nsize: 3x3\nflags: [a1, a1]\n"));
    assertThat(run.err()).contains("already a flag on a1");
    assertThat(run.out()).isNotEmpty();
    assertThat(
            Cli.run("check", file("l.yaml", "game: lines\nsize: 8x6\nsettings: {line: 20}\n"))
                .err())
        .contains("no line of 20");
  }
}
