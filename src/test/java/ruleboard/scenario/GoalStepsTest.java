package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.game.Games;

/**
 * Random tic-tac-toe is won by X in 58.5% of games and by O in 28.8%, and its median is 8 moves.
 */
class GoalStepsTest {
  @TempDir Path folder;

  private Cli run(int games, String step) {
    return Scenarios.runFeature(
        folder,
        "Feature: Goals\n  Scenario: One\n    Given the board \"tic-tac-toe\"\n    When %d games of \"random,random\" are played\n    Then %s\n"
            .formatted(games, step));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2000 | no game is unfinished |",
        "2000 | the median length is between 7 and 8 |",
        "2000 | the median length is between 5 and 6 | the median length is 8",
        "4 | the median length is between 5 and 9 | 4 games are too few to tell",
        "2000 | no player wins more than 62.5% of the games |",
        "2000 | no player wins more than 50% of the games | X wins 5",
        "20 | no player wins more than 62% of the games | too few to tell",
        "2000 | at most 15% of the games are drawn |",
        "2000 | at most 0% of the games are drawn | draws are 1",
        "2000 | the game is even within 20 points |",
        "2000 | the game is even within 5 points | It is uneven",
        "10 | the game is even within 15 points | too few to tell",
        "50 | the rule \"a line ends the game\" has fired |",
        "50 | the rule \"a line ends the game\" has not fired | has fired in these games",
        "50 | the rule \"a line ends the gaem\" has fired | did you mean"
      })
  void aGoalPassesOnlyIfItSurelyHolds(int games, String step, String failure) {
    Cli run = run(games, step);
    assertThat(run.status()).as(run.out()).isEqualTo(failure == null ? 0 : 1);
    assertThat(run.out()).contains(failure == null ? "1 passed" : failure);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Then no game is unfinished | no games have been played",
        "When 5 games of \"bot,rnadom\" are played | did you mean \"random\"",
        "When 5 games of \"bot\" are played | for 2 players",
        "When the move \"a1\" is played; And 5 games of \"bot,bot\" are played | from the start",
        "When 5 games of \"bot,bot\" are played; Then the game is running | many games"
      })
  void stepsThatCannotGoTogetherFail(String steps, String failure) {
    Cli run =
        Scenarios.runFeature(
            folder,
            "Feature: Goals\n  Scenario: One\n    Given the board \"tic-tac-toe\"\n    "
                + steps.replace(";", "\n   "));
    assertThat(run.status()).isNotZero();
    assertThat(run.out()).contains(failure);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "no | Egenskap: Mål; Scenario: Ett; Gitt brettet \"tic-tac-toe\"; Når 9 partier spilles av \"random,random\"; Så vinner ingen spiller mer enn 62,5 % av partiene | 9 partier er for få",
        "da | Egenskab: Mål; Scenarie: Et; Givet brættet \"tic-tac-toe\"; Når 900 partier spilles af \"random,random\"; Så er medianlængden mellem 5 og 6 | medianlængden er 8",
        "zh-CN | 功能: 目标; 场景: 一; 假如 棋盘是 \"tic-tac-toe\"; 当 下 900 局，玩家是 \"random,random\"; 那么 和棋最多占 5% | 和棋占"
      })
  void aFailureIsInTheFeaturesLanguage(String language, String lines, String failure) {
    assertThat(
            Scenarios.runFeature(
                    folder, "# language: " + language + "\n" + lines.replace("; ", "\n"))
                .out())
        .contains(failure);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tic-tac-toe", "chess", "first-steps", "hearts"})
  void bothEnginesCountTheSameFirings(String board) {
    List<JsonNode> reports =
        Stream.of("drools", "compiled")
            .map(
                engine ->
                    Cli.run(
                            "playtest",
                            board,
                            "--players",
                            board.equals("hearts")
                                ? "random,random,random,random"
                                : "random,random",
                            "--games",
                            3,
                            "--engine",
                            engine,
                            "--json")
                        .json())
            .toList();
    assertThat(reports.get(0).get("firings")).isNotEmpty().isEqualTo(reports.get(1).get("firings"));
  }

  @Test
  void aComparisonSaysWhenTheRulesThatDifferNeverFired() {
    Path silent =
        Games.write(
            folder.resolve("silent.drl"),
            "rule \"late\" agenda-group \"judge\" when Phase( round == 99 ) then insert( Outcome.draw() ); end");
    JsonNode json =
        Cli.run(
                "playtest",
                "tic-tac-toe",
                "--players",
                "random,random",
                "--against-rules",
                silent,
                "--json")
            .json();
    assertThat(json.at("/firings/a line ends the game").asInt())
        .isGreaterThanOrEqualTo(200 - json.get("draws").asInt());

    assertThat(json.get("comparison").toString())
        .contains("never fired", "late")
        .doesNotContain("may need more");
  }
}
