package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.Games;

class NeverTest {
  private static final String SHARING =
      """
      rule "two robots share a square" agenda-group "never"
      when Robot( onBoard, $at : at, $n : number ) Robot( onBoard, at == $at, number > $n )
      then end
      """;
  private static final String CORNERS =
      """
      rule "X holds both top corners" agenda-group "never"
      when Grid( marks.at( Square.of( "a1" ) ) == "X", marks.at( Square.of( "c1" ) ) == "X" )
      then end
      """;

  @TempDir Path folder;

  private Path pack(String drl) {
    return Games.write(folder.resolve("own.drl"), drl);
  }

  private String assertFailsAsItStands(Cli run, String rule) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("own.drl:1:", rule, "Feature:");
    String feature =
        run.err().substring(run.err().indexOf("Feature:"), run.err().lastIndexOf("\n\n"));
    Cli test = Scenarios.runFeature(folder, feature);
    assertThat(test.status()).as(feature + test.out()).isEqualTo(1);
    assertThat(test.out()).contains(rule, "must never be");
    return feature;
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "drools", "both"})
  void aBreachInAPlaytestIsShrunkToAScenario(String engine) {
    String feature =
        assertFailsAsItStands(
            Cli.run(
                "playtest",
                "tic-tac-toe",
                "--players",
                "random,random",
                "--rules",
                pack(CORNERS),
                "--engine",
                engine),
            "X holds both top corners");
    assertThat(feature).containsPattern("the moves \"[ac]1 \\w\\d [ac]1\" are played");
  }

  @Test
  void aPushThatIsBrokenShowsInOneRound() {
    Cli run =
        Cli.run(
            "playtest",
            "first-lap",
            "--rules",
            pack(SHARING),
            "--without",
            "a robot in the way is pushed",
            "--without",
            "a push that does not move the robot in the way is stopped");
    assertThat(assertFailsAsItStands(run, "two robots share a square"))
        .contains("# Round 1")
        .doesNotContain("# Round 2");
    assertThat(run.err())
        .containsPattern(
            "ruleboard play first-lap --rules \\S+ --without 'a robot in the way is pushed' .* --players bot,bot,bot,bot --seed \\d+");
  }

  @Test
  void rulesThatHoldChangeNoGame() {
    JsonNode with =
        Cli.run("playtest", "first-lap", "--rules", pack(SHARING), "--games", 30, "--json").json();
    JsonNode without = Cli.run("playtest", "first-lap", "--games", 30, "--json").json();
    List.of("wins", "steps", "firings")
        .forEach(key -> assertThat(with.get(key)).isEqualTo(without.get(key)));
  }

  @Test
  void whatABotOnlyImaginesIsNotJudged() {
    String lost =
        "rule \"the game is won\" agenda-group \"never\" when Outcome( winners.size() > 0 ) then end";
    assertThat(
            Cli.run("playtest", "tic-tac-toe", "--rules", pack(lost), "--games", 5, "--json")
                .json()
                .get("draws")
                .asInt())
        .isEqualTo(5);
    assertThat(Cli.run("check", "tic-tac-toe", "--rules", pack(lost)).err())
        .contains("\"the game is won\"", "must never be");
  }

  @Test
  void playEndsAtABreach() {
    assertFailsAsItStands(
        Cli.run("play", "tic-tac-toe", "--rules", pack(CORNERS), "--moves", "b2 b1 a1 c3 c1"),
        "X holds both top corners");
  }

  @Test
  void coverageDoesNotAskThemToFire() {
    pack(CORNERS);
    Cli run =
        Scenarios.runFeature(
            folder,
            "Feature: F\n  Scenario: S\n    Given the board \"tic-tac-toe\"\n    And the rules \"own.drl\"\n    When the move \"a1\" is played\n",
            "--json");
    assertThat(run.status()).isZero();
    assertThat(run.json().get("unfired").toString())
        .contains("a line ends the game")
        .doesNotContain("corners");
  }

  @Test
  void anAuthorsOwnPhaseOfThatNameStaysAPhase() {
    Games.write(folder.resolve("own/pack.yaml"), "phases: [{name: never, after: judge}]");
    Games.write(folder.resolve("own/own.drl"), CORNERS);
    assertThat(
            Cli.run("play", "tic-tac-toe", "--rules", folder.resolve("own"), "--moves", "a1 b2 c1")
                .status())
        .isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "first-lap | $r : Robot( number == 1 ) Robot( number == 2, $at : at ) then modify( $r ) { setAt( $at ) } | share a square",
        "first-lap | $d : Deck() then modify( $d ) { setCards( Pile.EMPTY ) } | a card is lost",
        "tic-tac-toe | $g : Grid() then modify( $g ) { setMarks( $g.getMarks().withAll( board.squares(), \"O\" ) ) } | two marks more",
        "othello | $g : Grid() then modify( $g ) { setMarks( $g.getMarks().without( Square.of( \"d4\" ) ) ) } | four first marks",
        "chess | without( board.place( \"e1\" ) ) | a king is taken",
        "draughts | with( board.place( \"b4\" ), \"Black\", \"man\" ) | twelve",
        "breakthrough | with( board.place( \"b4\" ), \"Black\", \"pawn\" ) | sixteen",
        "go | with( board.places(), \"Black\", \"stone\" ) | no liberty",
        "hex | with( board.zone( \"start\", \"Black\" ), \"Black\", \"stone\" ) | two stones more",
        "kalah | plus( \"store\", \"North\", 1 ) | a seed is lost",
        "morris | plus( \"hand\", \"White\", 1 ) | nine men",
        "ur | plus( \"home\", \"White\", 1 ) | a man is lost",
        "pig | plus( \"bank\", \"South\", 100 ) | without a win",
        "sortie | $c : Cards() then modify( $c ) { remove( $c.pile( \"deck\" ).getTop() ) } | a card is lost",
        "hearts | $c : Cards() then modify( $c ) { remove( $c.card( \"AS\" ) ) } | a card is lost",
        "kuhn | $c : Cards() then modify( $c ) { remove( $c.card( \"J\" ) ) } | a card is lost",
        "goofspiel | $c : Cards() then modify( $c ) { remove( $c.card( \"1\" ) ) } | lost a card",
        "liars-dice | $c : Cards() then for ( int i = 0; i < 3; i++ ) modify( $c ) { addDie( \"North\", 1, \"cup\" ) } | more dice"
      })
  void eachShippedRuleCanMatch(String board, String mistake, String rule) {
    String whole =
        mistake.contains(" then ")
            ? mistake
            : "$t : Turn() then modify( $t ) { setPosition( $t.getPosition()." + mistake + " ) }";
    Game game =
        Game.load(
            board,
            Games.withDrl(
                    folder,
                    "rule \"slip\" agenda-group \"setup\" salience -999 no-loop when "
                        + whole
                        + " end")
                .withPackNamed("never"));
    assertThatThrownBy(() -> game.start(game.minPlayers() + (board.equals("first-lap") ? 1 : 0), 1))
        .hasMessageContaining(rule)
        .hasMessageContaining("must never be");
  }
}
