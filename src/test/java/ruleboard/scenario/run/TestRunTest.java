package ruleboard.scenario.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import ruleboard.cli.Cli;
import ruleboard.scenario.Scenarios;

class TestRunTest {
  private static final String TWO =
      """
      Feature: f
        Background:
          Given the board "tic-tac-toe"
        @good
        Scenario: right
          Then it is X's turn
        Scenario: wrong
          Then it is O's turn
      """;
  private static final String STUMBLE =
      """
      rule "robots stumble"
        agenda-group "gears"
      when
        Phase( opening )
        $robot : Robot( facing == Direction.SOUTH )
      then
        insert( new Damage( $robot, 1 / $robot.getDamage(), "stumble" ) );
      end
      """;

  @TempDir Path folder;

  @Test
  void aFailureShowsTheLineTheCellsTheBoardAndTheRules() {
    Cli run =
        Scenarios.run(
            folder,
            Scenarios.COURSE
                + "Given these robots: / |robot|at|program| / |1|b4|move1| / |2|d4|left|"
                + " / When 1 register is played / Then the robots are: / |robot|at|damage| / |1|b3|0|");
    assertThat(run.out())
        .contains(
            "it.feature:20:1: failed: s",
            "| 1     | damage | 0        | 1      |",
            "[1▲]",
            "robot 1 moves from b4 to b3")
        .containsPattern(
            "\"a board laser hits the first robot in its beam\" \\(.*lasers.drl:\\d+\\)")
        .doesNotContain("left turns", "Exception", "| at ");
  }

  @Test
  void aBoardsErrorIsLocatedInTheFeature() {
    Cli run =
        Scenarios.run(folder, "Given the board:\n  \"\"\"\n  game: lines\n  sise: 3x3\n  \"\"\"");
    assertThat(run.out()).contains("it.feature:6:3: ", "did you mean \"size\"?");
  }

  @Test
  void scenariosAreChosenByTagOrLine() {
    assertThat(Scenarios.runFeature(folder, TWO).out()).contains("1 passed, 1 failed");
    Scenarios.assertPasses(Scenarios.runFeature(folder, TWO, "--tags", "@good"));
    assertThat(Cli.run("test", folder.resolve("it.feature") + ":7").out())
        .contains("0 passed, 1 failed");
    assertThat(Cli.run("test", folder, folder.resolve("it.feature")).out())
        .contains("1 passed, 1 failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          '';                                                  it.feature: this file has no feature
          Scenario: s;                                         it.feature:1:1: a feature file begins
          Feature: f;                                          it.feature:1:1: this feature has no scenario
          Feature: f / Scenario: s;                            it.feature:2:1: this scenario has no steps
          Feature: f / Scenaro: s / Given the seed 1;          it.feature:3:1: this step is in no scenario
          Feature: f / Scenario: s / Gven the seed 1 / * the seed 2; it.feature:3:1: this step would never run
          Feature: f / Scenario: s / * the seed 1 / Thn it;    it.feature:4:1: this line is no step
          Feature: f / Scenario: s / * x / |a| / |a|b|;        it.feature:5:1: this row has another number
          Feature: f / Scenario: s / * x / ```;                it.feature:4:1: the file ends too soon
          Feature: f / Scenario: s / * x / Examples: / |a|;    it.feature:4:1: these examples have no rows
          Feature: f / Scenario: s / * <b> / Examples: / |a| / |1|; it.feature:3:1: the examples have no column "b"
          Feature: f / Scenario Outline: s / * <b>;            it.feature:3:1: the examples have no column "b"
          '# language: xx / Feature: f';                       it.feature:1:1: the language code
          """)
  void anUnsoundFileIsAnError(String text, String message) {
    assertBadInput(Scenarios.runFeature(folder, text.replace(" / ", "\n")), message);
  }

  @Test
  void aRunWithNoScenariosIsAnError() {
    assertBadInput(Cli.run("test", folder), "no scenarios to run");
    assertBadInput(Cli.run("test", folder.resolve("none.feature")), "no such file");
    assertBadInput(Scenarios.runFeature(folder, TWO, "--tags", "@none"), "no scenarios to run");
    assertBadInput(Scenarios.runFeature(folder, TWO, "--tags", "@a and"), "--tags: ");
    assertBadInput(Cli.run("test", folder.resolve("it.feature") + ":2"), "no scenario begins");
  }

  @Test
  void optionsChangeTheRulesAndBadOnesAreErrors() {
    String steps =
        "Given the board \"tic-tac-toe\" / When the moves \"a1 a2 b1\" are played / Then O has won";
    Scenarios.assertPasses(Scenarios.run(folder, steps, "--rules", "misere", "--set", "line=2"));
    assertThat(
            Scenarios.run(
                    folder,
                    steps,
                    "--rules",
                    "misere",
                    "--set",
                    "line=2",
                    "--without",
                    "a line ends the game")
                .status())
        .isEqualTo(1);
    assertBadInput(Scenarios.run(folder, steps, "--set", "lime=2"), "--set: unknown setting");
    assertBadInput(
        Scenarios.run(folder, steps, "--rules-dir", folder.resolve("none")), "--rules-dir: ");
  }

  @Test
  void aFaultyRuleIsAnErrorAtItsOwnLine() {
    Scenarios.write(folder, "house/stumble.drl", STUMBLE);
    Cli run = Scenarios.run(folder, withStumble("south"));
    assertBadInput(run, "the rule \"robots stumble\" failed");
    assertThat(run.out()).contains("0 passed, 1 failed");
  }

  @Test
  void aQuestionThatComesBackForEverFailsItsScenario() {
    Scenarios.write(
        folder,
        "nag.drl",
        """
    rule "ask again"
    when
      Turn( $player : player )
      $answer : Answer( kind == "sure" )
    then
      delete( $answer );
      insert( Question.yesOrNo( $player, "sure", "Sure?" ) );
    end
    rule "ask"
      agenda-group "judge"
    when
      Phase( opening )
    then
      insert( Question.yesOrNo( "X", "sure", "Sure?" ) );
    end
    """);
    Cli run =
        Scenarios.run(
            folder,
            "Given the board \"tic-tac-toe\" / And the rules \"nag.drl\" / When the moves \"a1 a2\" are played");
    assertThat(run.out()).contains("never stops asking", "0 passed, 1 failed");
  }

  @Test
  void coverageListsTheUnfiredRulesOfWhatWasLoaded() {
    Scenarios.write(folder, "house/stumble.drl", STUMBLE);
    Cli run = Scenarios.run(folder, withStumble("north"), "--coverage");
    assertThat(run.out())
        .contains("stumble.drl:1: never fired: \"robots stumble\"", "\"a gear turns its robot\"")
        .doesNotContain("the deck has 84 cards", "oil", "rules/lines")
        .endsWith("1 passed, 0 failed" + System.lineSeparator());
  }

  @Test
  void theFeaturesBesideARulesFolderAnswerForEveryPackInIt() {
    Scenarios.write(folder, "rules/roborally/house/stumble.drl", STUMBLE);
    Scenarios.write(folder, "features/two.feature", TWO);
    Cli run =
        Cli.run(
            "test",
            folder.resolve("features"),
            "--coverage",
            "--json",
            "--rules-dir",
            folder.resolve("rules"));
    assertThat(run.json().get("unfired"))
        .extracting(JsonNode::asText)
        .contains("robots stumble")
        .doesNotContain("a gear turns its robot");
  }

  @Test
  void reportsHoldEveryScenarioAndItsFailure() throws Exception {
    Path xml = folder.resolve("reports/junit.xml");
    Path html = folder.resolve("reports/report.html");
    Cli run = Scenarios.runFeature(folder, TWO, "--junit", xml, "--html", html, "--json");
    assertThat(run.json().at("/failures/0/line").asInt()).isEqualTo(8);
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(xml.toFile())
            .getDocumentElement();
    assertThat(suite.getAttribute("tests")).isEqualTo("2");
    assertThat(suite.getAttribute("failures")).isEqualTo("1");
    assertThat(suite.getTextContent()).contains("expected: O");
    assertThat(html).content(Charset.forName("UTF-8")).contains("<html", "expected: O");
    assertBadInput(
        Scenarios.runFeature(folder, TWO, "--html", folder.resolve("it.feature")), "would be lost");
  }

  @Test
  void cucumbersOwnSettingsCannotMakeAFailurePass() {
    System.setProperty("cucumber.execution.dry-run", "true");
    try {
      assertThat(Scenarios.runFeature(folder, TWO).status()).isEqualTo(1);
    } finally {
      System.clearProperty("cucumber.execution.dry-run");
    }
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, CRLF", "UTF-8, CR", "UTF-16LE, CRLF", "UTF-16BE, LF"})
  void byteOrderMarksAndLineEndsChangeNothing(String charset, String ends) throws IOException {
    Path original = Path.of("features/no/liv.feature");
    String text =
        "\uFEFF"
            + Files.readString(original)
                .replace("\n", ends.replace("CR", "\r").replace("LF", "\n"));
    Path saved =
        Files.write(folder.resolve("liv.feature"), text.getBytes(Charset.forName(charset)));
    Scenarios.assertPasses(Cli.run("test", saved));
    assertThat(Cli.run("test", saved)).isEqualTo(Cli.run("test", original));
  }

  private static String withStumble(String facing) {
    return Scenarios.COURSE
        + "And the rules \"house\" / And these robots: / |robot|at|facing| / |1|a1|"
        + facing
        + "| / When 1 register is played";
  }

  private static void assertBadInput(Cli run, String message) {
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.status()).isEqualTo(2);
  }
}
