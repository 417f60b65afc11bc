package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Square;
import ruleboard.cli.Cli;
import ruleboard.cli.OwnProcess;
import ruleboard.facts.robots.Course;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.scenario.Scenarios;

/** Rules that Drools accepts, and that would give a wrong game or none. */
class MisbehavingRulesTest {
  private static final String ON_A_MOVE =
      "rule \"clumsy\" agenda-group \"judge\" when Move() then\n%s end";
  @TempDir Path folder;

  private Path drl(String text) {
    return Games.write(folder.resolve("house.drl"), text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      drools.halt();                      | 1 | halt
      double luck = Math.random();        | 0 | chance
      Square.of( "a1" ).getRow();         | 1 | did you mean "row()"
      insert( Outcome.wonBy( "Z" ) );     | 1 | the players are X, O
      """)
  void checkNamesIt(String consequence, int status, String said) {
    Cli run = Cli.run("check", "tic-tac-toe", "--rules", drl(ON_A_MOVE.formatted(consequence)));
    assertThat(run.out() + run.err()).contains("house.drl:", said);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void aFieldThatMvelSetsOutsideModifyIsAnError() {
    Cli run =
        Cli.run(
            "check",
            drl(
                "dialect \"mvel\"\nrule \"x\" agenda-group \"gears\" when $r : Robot() then\n$r.damage = 10; end"));
    assertThat(run.out() + run.err()).contains("house.drl:3", "modify");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      System.exit( 0 );                          | tried to end Java
      for ( int i = 0; i >= 0; i = i % 5 ) { }   | did not return
      """)
  @Tag("deep")
  void aRuleThatNeverReturnsIsNamedInTheReports(String consequence, String said) throws Exception {
    drl(ON_A_MOVE.formatted(consequence));
    Games.write(
        folder.resolve("t.feature"),
        "Feature: t\nScenario: s\nGiven the board \"tic-tac-toe\"\nWhen the move \"a1\" is played");
    Cli run =
        OwnProcess.start(
                folder, "test", "t.feature", "--rules", "house.drl", "--junit", "r.xml", "--json")
            .finish();
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.json().get("failed").asInt()).isEqualTo(1);
    assertThat(folder.resolve("r.xml")).content().contains("clumsy", said);
  }

  @ParameterizedTest
  @ValueSource(strings = {"play", "count", "playtest"})
  void aRuleThatAsksForEverIsNamed(String command) {
    Cli run =
        Cli.run(
            command,
            "tic-tac-toe",
            "--rules",
            drl(
                """
        rule "nag" agenda-group "judge" when Turn() not Question() not Answer() then insert( Question.yesOrNo( "X", "k", "Again?" ) ); end
        rule "drop" agenda-group "judge" when $a : Answer( kind == "k" ) then delete( $a ); end
        """));
    assertThat(run.err()).contains("\"nag\" never stops asking");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aQuestionInMidMoveWithoutAtOnceGetsAWarning() {
    Cli run =
        Cli.run(
            "check",
            "first-steps",
            "--rules",
            drl(
                """
        rule "ask" agenda-group "cards" when Play( due, $robot : robot ) then insert( Question.yesOrNo( $robot.getPlayer(), "gear", "?" ) ); end
        rule "use" agenda-group "cards" when Answer( kind == "gear", yes ) $play : Play( due ) then delete( $play ); end
        """));
    assertThat(run.out() + run.err()).contains("atOnce()");
  }

  @Test
  void twoPacksThatReplaceOneRuleGetAWarning() {
    Cli run =
        Cli.run(
            "check",
            "tic-tac-toe",
            "--rules",
            "misere",
            "--rules",
            drl(
                "rule \"a line ends the game\" when Line() then insert( Outcome.wonBy( \"X\" ) ); end"));
    assertThat(run.out() + run.err()).contains("both replace the rule");
  }

  @Test
  void aPacksFunctionDoesNotChangeAnotherFilesField() {
    Scenarios.assertPasses(
        Cli.run(
            "test",
            "features/en/roborally/belts.feature",
            "--rules",
            drl("function String cause( Damage d ) { return d.getCause(); }")));
  }

  @Test
  void aChildRuleKeepsItsParentsOpening() {
    drl(
        """
        rule "parent" agenda-group "gears" when Phase( opening ) $r : Robot( at.gear != 0 ) then end
        rule "child" extends "parent" agenda-group "gears" when then insert( new Stride( $r, Direction.EAST, 1, "fan" ) ); end
        """);
    Scenarios.assertPasses(
        Scenarios.run(
            folder,
            "Given the board: / \"\"\" / game: roborally / grid: cw cw cw . / \"\"\" / And the rules \"house.drl\" / "
                + "And these robots: / | robot | at | / | 1 | a1 | / When 1 register is played / Then the robots are: / | robot | at | / | 1 | b1 |"));
  }

  @Test
  void theStrOperatorWorks() {
    Game game =
        Game.load(
            "tic-tac-toe",
            Games.withDrl(
                folder,
                "rule \"r\" when Move( $p : player ) Turn( player str[startsWith] $p ) then insert( Outcome.draw() ); end"));
    assertThat(Games.after(game, "a1").isOver()).isTrue();
  }

  @Test
  void aSquareFarBeyondTheEdgeIsOutside() {
    assertThat(new Course(Game.load("first-steps").board()).tile(new Square(90, -40)).isOutside())
        .isTrue();
  }
}
