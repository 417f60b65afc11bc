package ruleboard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.BadInputException;
import ruleboard.facts.Question;
import ruleboard.kits.robots.Robots;
import ruleboard.pack.RuleOptions;

class GameTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tic-tac-toe   | a1 | a1  | a1 cannot be played: it is taken
      tic-tac-toe   | a1 | d1  | d1 is off the board, which ends at c3
      tic-tac-toe   | a1 | huh | "huh" is not a square; squares are named a1 to c3
      four-in-a-row | a6 | b1  | b1 cannot be played: the square below it is empty
      othello       | d3 | a1  | a1 cannot be played: it encloses none of the other player's marks
      """)
  void aRefusalGivesItsReason(String board, String moves, String move, String reason) {
    Game game = Game.load(board);
    State state = Games.after(game, moves);
    assertThat(game.choose(state, Choice.of(state.questions().get(0), move)).refusal())
        .contains(reason);
  }

  @Test
  void nobodyMovesOutOfTurnOrAfterTheEnd() {
    Game game = Game.load("tic-tac-toe");
    Choice byO = new Choice("O", "move", List.of("c3"));
    assertThat(game.choose(Games.after(game, ""), byO).refusal().orElseThrow())
        .startsWith("O has not been asked");
    assertThat(game.choose(Games.after(game, "a1 a2 b1 b2 c1"), byO).refusal())
        .contains("the game is over");
  }

  @Test
  void aPositionsKeyLeavesOutItsHistory() {
    Game game = Game.load("tic-tac-toe");
    Object key = Games.after(game, "a1 b2 c3").positionKey();
    assertThat(Games.after(game, "c3 b2 a1").positionKey()).isEqualTo(key);
    assertThat(Games.after(game, "b2 a1 c3").positionKey()).isNotEqualTo(key);
  }

  @Test
  void aPlayerSeesNoOtherCardsAndNoSeed() {
    Game game = Game.load("first-steps", RuleOptions.NONE.withSetting("power-down", "false"));
    State state = game.start(3, 77).state();
    State programmed = game.choose(state, Games.randomChoice(state, Player.random(1))).state();
    State view = programmed.viewOf("2");
    assertThat(Robots.in(programmed).get(0).getProgram().cards()).hasSize(5);
    assertThat(Robots.in(view))
        .extracting(robot -> robot.getHand().size())
        .containsExactly(0, 9, 0);
    assertThat(Robots.in(view).get(0).getProgram().cards()).isEmpty();
    assertThat(view.questions()).extracting(Question::getPlayer).containsExactly("2");
    assertThat(Robots.deckIn(view)).isEmpty();
    assertThat(view.seed()).isZero();
  }

  @Test
  void changingAFactThatAStateHandsOutLeavesTheState() {
    State state = Game.load("first-steps").start(2, 1).state();
    Robots.in(state).get(0).setDamage(7);
    assertThat(Robots.in(state).get(0).getDamage()).isZero();
  }

  @Test
  void tooManyRobotsAreRefused() {
    Game game = Games.of("{game: roborally, size: 3x3, flags: [a1], docks: [c3]}");
    assertThatThrownBy(() -> game.start(2, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("only 1");
  }

  @Test
  @Tag("deep")
  void theLargestBoardsPlay() {
    Game course =
        Games.of(
            "{game: roborally, size: 256x256, flags: [a1], docks: [dx128, dy128], settings: {max-rounds: 3}}");
    assertThat(Games.played(course, 2, 1).state().turns()).isEqualTo(3);
    Game marks = Games.of("{game: lines, size: 256x256, rules: [gravity], settings: {line: 2}}");
    assertThat(Games.after(marks, "iv256 a256 iv255").winner()).contains("X");
  }
}
