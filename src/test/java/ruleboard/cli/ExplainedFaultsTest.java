package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.game.Games;
import ruleboard.scenario.Scenarios;

class ExplainedFaultsTest {
  private static final String FEATURE =
      """
      Feature: F
        Scenario: a corner
          Given the board "tic-tac-toe"
          When the moves "a1" are played
        Scenario: the middle
          Given the board "tic-tac-toe"
          When the moves "b2" are played
      """;

  @TempDir Path folder;

  private Path failingAtTheMiddle() {
    return Games.write(
        folder.resolve("own.drl"),
        """
        declare Fuse end
        rule "the middle lights a fuse" agenda-group "judge"
        when Grid( marks.at( Square.of( "b2" ) ) != null ) not Fuse()
        then insert( new Fuse() ); end
        rule "a fuse blows" agenda-group "judge"
        when Fuse() then throw new IllegalStateException( "bang" ); end
        """);
  }

  @Test
  void playExplainsTheStepThatFailed() {
    Cli run =
        Cli.run(
            "play",
            "tic-tac-toe",
            "--rules",
            failingAtTheMiddle(),
            "--moves",
            "a1 b2",
            "--explain");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).containsSubsequence("Move 2, phase judge", "the middle lights a fuse");
  }

  @Test
  void aPlaytestTellsTheLastFiringsAndACommandThatShowsThemToo() {
    Cli run =
        Cli.run(
            "playtest",
            "tic-tac-toe",
            "--rules",
            failingAtTheMiddle(),
            "--players",
            "random,random");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).containsSubsequence("the middle lights a fuse", "This repeats", "bang");
    String command = run.err().replaceAll("(?s).*the game: ruleboard ([^\\n]*).*", "$1");
    Cli again = Cli.run((Object[]) command.split(" "));
    assertThat(again.out()).contains("the middle lights a fuse");
    assertThat(again.err()).contains("bang");
  }

  @Test
  void aPersonIsToldNoSecretOfTheStepThatFailed() {
    Path pack =
        Games.write(
            folder.resolve("own.drl"),
            """
            rule "a bet gives the other a card" agenda-group "move"
            when Move( word == "bet" ) $cards : Cards( pile( "deck" ).size() == 1 )
            then modify( $cards ) { move( "South", $cards.pile( "deck" ).top( 1 ).get( 0 ), "deck", "hand" ) } end
            rule "a bet fails" agenda-group "judge"
            when Move( word == "bet" ) then throw new IllegalStateException( "bang" ); end
            """);
    Cli run =
        Cli.typing(
            "bet\n",
            "play",
            "kuhn",
            "--rules",
            pack,
            "--players",
            "human,random",
            "--seed",
            1,
            "--explain");
    assertThat(run.err()).contains("bang");
    Cli open = Cli.run("play", "kuhn", "--rules", pack, "--moves", "bet", "--seed", 1, "--explain");
    assertThat(open.out()).contains("a bet gives the other a card", "South: sees K");
    assertThat(run.out())
        .contains("South: moves 1 card")
        .doesNotContain("gives the other", "South: sees");
  }

  @Test
  void scenariosAreExplainedOneByOne() {
    Cli run = Scenarios.runFeature(folder, FEATURE, "--explain");
    assertThat(run.out())
        .containsSubsequence(
            "it.feature:2: a corner",
            "Move 1",
            "a1",
            "it.feature:5: the middle",
            "Move 1",
            "b2",
            "2 passed");
    assertThat(Scenarios.runFeature(folder, FEATURE).out()).doesNotContain("Move 1");
  }

  @Test
  void aScenarioIsExplainedUpToItsFault() {
    JsonNode played =
        Scenarios.runFeature(
                folder, FEATURE, "--explain", "--json", "--rules", failingAtTheMiddle())
            .json()
            .get("played");
    List<String> rules = played.get(1).findValuesAsText("rule");
    assertThat(played.get(1).get("scenario").asText()).isEqualTo("the middle");
    assertThat(rules).last().isEqualTo("the middle lights a fuse");
  }
}
