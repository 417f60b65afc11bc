package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.kits.robots.steps.Column;
import ruleboard.scenario.Language;
import ruleboard.scenario.Scenarios;

class CheckFeaturesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
      Given the board "tic-tac-toe" / When the moves "a1" is playd                    ¦ 4:1: this step is undefined
      Given the board "tic-tac-to"                                                     ¦ did you mean "tic-tac-toe"?
      Given the board "pig" / And the setting "gaol" is "3"                            ¦ 4:1: unknown setting "gaol"
      Given the board "pig" / Then the rule "the die is roled" has fired               ¦ 4:1: there is no rule "the die is roled"; did you mean
      Given the board "pig" / And the rule "none" is switched off                      ¦ 4:1: there is no rule "none"
      Given the board "first-steps" / And these robots:                                ¦ this step takes a table
      Given the board: / \"\"\" / game: lines / siz: 3x3 / \"\"\"                      ¦ 6:1: unknown key "siz"
      """)
  void aSlipIsFoundWithoutPlaying(String steps, String problem) {
    Cli run =
        Cli.run(
            "check",
            Scenarios.write(
                folder, "it.feature", "Feature: f\nScenario: s\n" + steps.replace(" / ", "\n")));

    assertThat(run.err()).contains(problem);
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void everyShippedFeatureIsSound() {
    assertThat(
            Cli.run(
                    "check",
                    "features/no",
                    "features/zh",
                    "features/da",
                    "features/cards",
                    "features/pieces")
                .err())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "no", "da", "zh"})
  void eachStepInJsonFitsItsExample(String language) {
    ExpressionFactory expressions =
        new ExpressionFactory(new ParameterTypeRegistry(Locale.ENGLISH));

    assertThat(Cli.run("steps", "--json", "--language", language, folder).json().get("steps"))
        .isNotEmpty()
        .allSatisfy(
            step ->
                assertThat(
                        StringUtils.substringAfter(
                            step.get("example").asText().lines().findFirst().orElseThrow(), " "))
                    .matches(
                        expressions.createExpression(step.get("expression").asText()).getRegexp()));
  }

  @Test
  void theColumnsThatAreOfferedAreThoseThatAreRead() {
    assertThat(Language.columnsOf("robots"))
        .containsExactlyElementsOf(Stream.of(Column.values()).map(Column::toString).toList());
  }

  @Test
  void aWatchChecksAgainAtEachChange() throws Exception {
    Path board = Scenarios.write(folder, "games/it.yaml", "game: lines\nsiz: 3x3\n");
    OwnProcess watch = OwnProcess.start(folder, "check", "games", "--watch");
    try {
      awaitLine(watch, "it.yaml: ");
      Scenarios.write(
          folder, "games/new.feature", "Feature: f\nScenario: s\nGiven the board \"it.yaml\"\n");
      Files.writeString(board, "game: lines\nsize: 3x3\n");
      awaitLine(watch, "new.feature: ok");
    } finally {
      watch.process().destroyForcibly();
    }
  }

  private static void awaitLine(OwnProcess watch, String words) throws Exception {
    for (int look = 0; !Files.readString(watch.out()).contains(words); look++) {
      assertThat(look).as(Files.readString(watch.out())).isLessThan(1200);
      Thread.sleep(100);
    }
  }
}
