package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.cli.Cli;
import ruleboard.cli.OwnProcess;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.pack.RuleOptions;

class GuardRailsTest {
  @TempDir Path folder;

  /** The condition stands on line 4, and the consequence begins on line 6. A ~ is a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      $t : Turn()            | int x = 1;~modify( $t ) { setPlayr( "X" ) }        | 7 | Turn has no method setPlayr; did you mean "setPlayer"?
      $t : Turn()            | modify( $t ) {~setPlayer( "X" )~}~int y = "a";     | 9 | cannot convert from String to int
      $t : Turn()            | int x = 1~int y = 2;                               | 6 | insert ";"
      $t : Turn()            | ~~insert( new Line( 1, 2 ) );                      | 8 | The constructor Line(int, int) is undefined
      $turn : Turn()         | delete( $trun );                                   | 6 | $trun is not known here; did you mean "$turn"?
      $t : Turn( playr == 1 ) | delete( $t );                                     | 4 | Turn has no playr; did you mean "player"?
      $t : Turns()           | delete( $t );                                      | 4 | there is no fact Turns; did you mean "Turn"?
      $t : Turn(             | delete( $t );                                      | 4 | this bracket is never closed
      $t : Turn()~eval( $t.nope() ) | delete( $t );                               | 5 | Turn has no method nope
      $t : Turn()            | int x = 1;~$t.setPlayer( "X" );                    | 7 | the engine would miss this change
      $t : Turn()            | delete( $t );~rule "next"~when~then                | 7 | needs an "end"
      """)
  void aMistakeInARuleIsOneErrorOnItsLine(String when, String then, int line, String message) {
    assertOneError(rule("judge", when, then), line, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ~import java.util.Lst;                                | 2 | there is no class java.util.Lst
      function int f( int x ) {~int y = 1;~return z;~}      | 3 | z cannot be resolved
      function int f( int x ) { return z; }                 | 1 | z cannot be resolved
      ~declare Foo~n : Integr~end                           | 2 | Integr
      declare Grid~end                                      | 1 | Grid is a built-in fact
      global String mine;                                   | 1 | nothing would set this global
      rule "a"~agenda-group "juge"~when then end            | 2 | is no phase, so the rule "a" would never fire; did you mean "judge"?
      rule "a"~auto-focus true~when then end                | 2 | auto-focus does not work here
      rule "a" when then end~rule "a" when then end         | 2 | this pack already has a rule "a"
      """)
  void aMistakeBesideTheRulesBlamesNoneOfThem(String drl, int line, String message) {
    assertOneError(drl.replace('~', '\n'), line, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Move()                           | int x = 1;~int y = 1 / (x - 1);                          | 7 | / by zero
      $t : Turn()                      | modify( $t ) { setPlayer( null ) }                       | 6 | a value that is null
      Move( at.step( null ) != null )  | insert( Outcome.draw() );                                | 4 | a value that is null
      Move()                           | settings.number( "lin" );                                | 6 | did you mean "line"?
      $t : Turn( player != "" )        | modify( $t ) { setPlayer( "X" ) }                        | 1 | loops in the phase judge of move 1
      """)
  void aRuleThatFailsIsNamedAndTheGameStands(String when, String then, int line, String message) {
    Game game = Game.load("tic-tac-toe", Games.withDrl(folder, rule("judge", when, then)));
    State state = Games.after(game, "");
    String before = state.toString();
    Choice move = Choice.of(state.questions().get(0), "a1");
    for (int attempt = 0; attempt < 2; attempt++) {
      RuleFaultException fault =
          catchThrowableOfType(RuleFaultException.class, () -> game.choose(state, move));
      assertThat(fault.rule().map(Rule::name)).contains("mine");
      assertThat(fault.getMessage()).contains("house.drl:" + line + ":", message);
      assertThat(state).hasToString(before);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Move()                    | int x = 0;~while ( x >= 0 ) { x = 1; } | 7
      Move( spin( at.row() ) )  | int x = 0;                             | 4
      """)
  @Tag("deep")
  void aRuleThatNeverReturnsEndsTheCommand(String when, String then, int line) throws Exception {
    String spin = "function boolean spin( int x ) { while ( x >= 0 ) { x = 1; } return true; }";
    Path drl = Games.write(folder.resolve("house.drl"), rule("judge", when, then) + spin);
    Cli run =
        OwnProcess.start(folder, "play", "tic-tac-toe", "--moves", "a1", "--rules", drl).finish();
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("house.drl:" + line + ":", "the rule \"mine\" did not return");
  }

  @Test
  void rulesThatNeitherAskNorEndAreStopped() {
    Game game =
        Game.load(
            "tic-tac-toe", RuleOptions.NONE.withoutRule("the player in turn picks an open square"));
    assertThatThrownBy(() -> game.start(2, 1))
        .hasMessageContaining("without asking a player or ending the game");
  }

  private void assertOneError(String drl, int line, String message) {
    RuleOptions options = Games.withDrl(folder, drl);
    BadInputException bad =
        catchThrowableOfType(BadInputException.class, () -> Game.load("tic-tac-toe", options));
    assertThat(bad.problems()).hasSize(1);
    Problem problem = bad.problems().get(0);
    assertThat(problem.toString()).contains("house.drl:" + line + ":", message);
    assertThat(problem.sourceLine()).isEqualTo(drl.lines().toList().get(line - 1));
  }

  private static String rule(String phase, String when, String then) {
    return "rule \"mine\"\nagenda-group \"%s\"\nwhen\n%s\nthen\n%s\nend\n"
        .formatted(phase, when, then)
        .replace('~', '\n');
  }
}
