package ruleboard.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.Question;
import ruleboard.game.save.Recording;
import ruleboard.pack.RuleOptions;

@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF)
class MarksPropertiesTest {
  @Property(seed = "1")
  void aMoveIsTakenJustIfItIsOffered(@ForAll long seed, @ForAll boolean gravity) {
    Game game = Game.of(board(seed, gravity), RuleOptions.NONE).quiet();
    State state = game.start(game.minPlayers(), seed).state();
    Player random = Player.random(seed);
    while (!state.isOver()) {
      Question question = state.questions().get(0);
      String before = state.toString();
      for (Square square : game.board().squares()) {
        Step step = game.choose(state, Choice.of(question, square.toString()));
        assertThat(step.isRefused()).isEqualTo(!question.getOptions().contains(square));
        assertThat(step.state().equals(state)).isEqualTo(step.isRefused());
      }
      assertThat(state).hasToString(before);
      state = game.choose(state, Games.randomChoice(state, random)).state();
    }
    assertThat(state.scene().marks()).hasSize(state.turns());
  }

  @Property(seed = "2")
  void turningTheBoardTurnsTheGame(@ForAll long seed) {
    Board board = board(seed, false);
    Recording game = Games.played(Game.of(board, RuleOptions.NONE), board.players().size(), seed);
    String moves =
        game.choices().stream()
            .map(choice -> board.afterTurning(Square.of(choice.picks().get(0)), 1).toString())
            .collect(joining(" "));
    assertThat(Games.after(Game.of(board.turned(1), RuleOptions.NONE), moves).outcome())
        .isEqualTo(game.state().outcome());
  }

  @Property(seed = "3", tries = 10)
  void othelloIsTheSameWholeOrMoveByMove(@ForAll long seed) {
    Game game = Game.load("othello");
    Player random = Player.random(seed);
    try (Playout whole = game.playout(game.beforeSetup(2, seed))) {
      for (List<Question> open = whole.questions(); !open.isEmpty(); open = whole.questions()) {
        whole.answer(open.get(0), random.pick(open.get(0), whole::state));
      }
      assertThat(whole.state()).isEqualTo(Games.played(game, 2, seed).state());
    }
  }

  private static Board board(long seed, boolean gravity) {
    Random random = new Random(seed);
    int width = 2 + random.nextInt(4);
    int height = 2 + random.nextInt(4);
    BoardBuilder builder =
        new BoardBuilder("lines", width, height)
            .players(List.of("X", "O", "A", "B").subList(0, 2 + random.nextInt(3)))
            .setting("line", Integer.toString(2 + random.nextInt(3)))
            .setting("exact", Boolean.toString(random.nextBoolean()));
    for (int blocked = random.nextInt(3); blocked > 0; blocked--) {
      builder.floor(new Square(random.nextInt(width), random.nextInt(height)), Floor.BLOCKED);
    }
    return (gravity ? builder.pack("gravity") : builder).build();
  }
}
