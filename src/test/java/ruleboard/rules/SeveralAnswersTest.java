package ruleboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.pack.EngineChoice;

/** Answers that one rule needs together wait for each other. */
class SeveralAnswersTest {
  private static final String AT_ONCE =
      """
      rule "both choose" agenda-group "judge" when Phase( opening ) $player : String() from board.players()
      then insert( Question.pickOne( $player, "coin", "Your coin", List.of( "heads", "tails" ) ) ); end
      """;
  private static final String IN_TURN =
      """
      rule "X chooses" agenda-group "judge" when Phase( opening )
      then insert( Question.pickOne( "X", "coin", "Your coin", List.of( "heads", "tails" ) ) ); end
      rule "O follows" agenda-group "judge" when Answer( kind == "coin", player == "X" )
      then insert( Question.pickOne( "O", "coin", "Your coin", List.of( "heads", "tails" ) ) ); end
      """;
  private static final String PAIRED =
      """
      rule "O wins a match" agenda-group "judge"
      when Answer( kind == "coin", player == "X", $one : pick ) Answer( kind == "coin", player == "O", $other : pick )
      then insert( Outcome.wonBy( $one == $other ? "O" : "X" ) ); end
      """;
  private static final String COUNTED =
      """
      rule "O wins a match" agenda-group "judge"
      when accumulate( Answer( kind == "coin", $pick : pick ); $all : count(), $sides : collectSet( $pick ); $all == 2 )
      then insert( Outcome.wonBy( $sides.size() == 1 ? "O" : "X" ) ); end
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {AT_ONCE + PAIRED, AT_ONCE + COUNTED, IN_TURN + PAIRED, IN_TURN + COUNTED})
  void theyMeetInOneRuleHoweverTheGameIsPlayed(String drl) {
    Game game = Game.load("tic-tac-toe", Games.withDrl(folder, drl)).withEngine(EngineChoice.BOTH);
    State first =
        game.choose(Games.after(game, "a1"), new Choice("X", "coin", List.of("tails"))).state();

    assertThat(game.choose(first, new Choice("O", "coin", List.of("tails"))).state().winner())
        .contains("O");
    assertThat(game.choose(first, new Choice("O", "coin", List.of("heads"))).state().winner())
        .contains("X");
    assertThat(Games.playedOut(game, 2, 3)).isEqualTo(Games.played(game, 2, 3).state());
  }
}
