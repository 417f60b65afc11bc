package ruleboard.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;

/** What the Danish and Chinese scenarios cannot say. */
class StoryClassesTest {
  @Test
  void theBoardIsACopy() {
    Engine engine = new Engine();
    engine.placeMark(0, 2);
    engine.getBoard()[1][1] = 2;
    assertThat(engine.getBoard()).isDeepEqualTo(new int[][] {{0, 0, 1}, {0, 0, 0}, {0, 0, 0}});
  }

  @Test
  void gamesShareTheirRulesAndNothingElse() {
    Tictactoe first = new Tictactoe();
    Tictactoe second = new Tictactoe();
    assertThat(first.play(1, 1)).isEqualTo(Tictactoe.NOWINNER);
    assertThat(first.nextPlayer()).isEqualTo('O');
    assertThat(second.nextPlayer()).isEqualTo('X');
    assertThat(Engine.shippedGame()).isSameAs(Engine.shippedGame());
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, -1, 4, Integer.MAX_VALUE})
  void anyNumberOffTheBoardIsRefused(int number) {
    assertThat(new Engine().placeMark(number, 0)).isFalse();
    assertThat(new Engine().placeMark(0, number)).isFalse();
    assertThatThrownBy(() -> new Tictactoe().play(number, 1)).hasMessage("X is out of board");
    assertThatThrownBy(() -> new Tictactoe().play(1, number)).hasMessage("Y is out of board");
  }

  @Test
  void theRulesDecideWhoWins() {
    Tictactoe game =
        new Tictactoe(Game.load("tic-tac-toe", RuleOptions.NONE.withPack("misere")), step -> {});
    game.play(1, 1);
    game.play(1, 2);
    game.play(2, 1);
    game.play(2, 2);
    assertThat(game.play(3, 1)).isEqualTo("O is Winner");
  }
}
