package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.game.Games;
import ruleboard.scenario.run.Phrasings;

class OwnStepsTest {
  private static final String STEPS =
      """
      Feature: Our steps
        @step
        Scenario: <player> opens at <square>
          Given the board "small.yaml"
          When the move "<square>" is played
          Then the board shows:

        @step
        Scenario: a robot on <square> plays <card>
          Given the board "first-steps"
          And these robots:
            | robot | at       | program |
            | 1     | <square> | <card>  |
          When 1 register is played

        @step
        Scenario: the game is a draw
          Then the game is running

        @step
        Scenario: we end with:
          Then the robots are:
      """;

  @TempDir Path folder;

  private Cli run(String steps, String feature) {
    Games.write(folder.resolve("small.yaml"), "{game: lines, size: 3x1}");
    Scenarios.write(folder, "steps.feature", steps);
    return Cli.run(
        "test",
        Scenarios.write(folder, "deep/down/it.feature", feature),
        "--html",
        folder.resolve("r.html"));
  }

  private Cli scenario(String lines) {
    return run(STEPS, "Feature: F\n  Scenario: S\n" + lines);
  }

  @Test
  void aStepTakesValuesTablesAndPathsOfItsOwn() {
    assertThat(
            scenario("Given a robot on c7 plays move2\nThen we end with:\n| at |\n| c5 |\n").out())
        .contains("1 passed");
    assertThat(scenario("Given X opens at b1\n\"\"\"\n. X .\n\"\"\"\n").out()).contains("1 passed");
  }

  @Test
  void aFailureNamesBothLines() {
    Cli run = scenario("Given a robot on c7 plays move2\nThen we end with:\n| at |\n| c6 |\n");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "it.feature:4:1: failed",
            "  Then we end with:\n",
            "steps.feature:22:5: Then the robots are:",
            "c5");
  }

  @Test
  void anAuthorsStepWinsOverABuiltInOne() {
    assertThat(scenario("Given a robot on c7 plays left\nThen the game is a draw\n").out())
        .contains("1 passed");
  }

  @Test
  void noBuiltInStepCanTakeAMarkedCall() {
    assertThat(Language.ALL.stream().flatMap(language -> language.phrases().stream()))
        .noneMatch(
            phrase -> Phrasings.matching("\u2061 " + phrase.sentence() + " \u2061").isPresent());
  }

  @Test
  void itWorksInAnyLanguageAndInAnOutline() {
    Cli run =
        run(
            "# language: zh-CN\n功能: 步骤\n  @step\n  场景: 先手下在<格>\n    假如 棋盘是 \"tic-tac-toe\"\n    当 the move \"<格>\" is played\n    那么 合法走法有8种\n",
            "# language: no\nEgenskap: F\n  Scenariomal: S\n    Gitt 先手下在<rute>\n    Eksempler:\n      | rute |\n      | a1 |\n      | z9 |\n");
    assertThat(run.out()).contains("1 passed, 1 failed", "steps.feature:6:5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Scenario: again; Given again | steps.feature:4:1: the step \"again\" calls itself",
        "Scenario: one; Given two; @step; Scenario: two; Given one | calls itself",
        "Scenario: go <far>; Given the seed 1; @step; Scenario: go home; Given the seed 2 | steps.feature:6:1: this step clashes with \"go <far>\"",
        "Scenario: go <far>; Given the seed <fra> | did you mean \"far\""
      })
  void aStepThatCannotWorkIsRefusedAtItsLine(String lines, String cause) {
    Cli run =
        run(
            "Feature: F\n@step\n" + lines.replace("; ", "\n") + "\n",
            "Feature: F\n  Scenario: S\n    Given the board \"hex\"\n");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  @Test
  void aStepIsListedAndIsNoScenario() {
    scenario("Given a robot on c7 plays left\n");
    assertThat(Cli.run("test", folder).out()).contains("1 passed, 0 failed");
    assertThat(Cli.run("steps", folder).out())
        .contains("a robot on <square> plays <card>", "steps.feature:9");
  }
}
