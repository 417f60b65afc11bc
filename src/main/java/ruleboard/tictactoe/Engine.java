package ruleboard.tictactoe;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;

/** Tic-tac-toe with rows and columns from 0, and players 1 and 2. The rules decide everything. */
@PublicApi
public final class Engine {
  private static @Nullable Game shipped;

  private final Game game;
  private final Consumer<Step> onStep;
  private final Step start;
  private State state;

  /** A new game under the shipped rules, which are compiled only for the first. */
  public Engine() {
    this(shippedGame(), step -> {});
  }

  /** A new game on another board or under other rules, which tells of each step that it takes. */
  public Engine(Game game, Consumer<Step> onStep) {
    this.game = game;
    this.onStep = onStep;
    start = game.start(game.minPlayers(), 0);
    take(start);
  }

  /** Places the current player's mark, or answers false and changes nothing. */
  public boolean placeMark(int row, int col) {
    String square = new Square(col, row).toString();
    Step step = game.choose(state, new Choice(playerInTurn(), "move", List.of(square)));
    if (!step.isRefused()) {
      take(step);
    }
    return !step.isRefused();
  }

  public void reset() {
    take(start);
  }

  /** A copy of the board, row by row: a player's number, or 0 for an empty square. */
  public int[][] getBoard() {
    int[][] numbers = new int[game.board().height()][game.board().width()];
    state.scene().marks().forEach((at, player) -> numbers[at.row()][at.column()] = number(player));
    return numbers;
  }

  /** Whose turn it is. Whoever ends the game stays current. */
  public int getCurrentPlayer() {
    return number(playerInTurn());
  }

  public GameState getGameState() {
    if (!state.isOver()) {
      return GameState.RUNNING;
    }
    return state.winner().isPresent() ? GameState.WON : GameState.DRAW;
  }

  static synchronized Game shippedGame() {
    if (shipped == null) {
      shipped = Game.load("tic-tac-toe").quiet();
    }
    return shipped;
  }

  String playerInTurn() {
    return state.playerInTurn().orElseThrow();
  }

  Optional<String> winner() {
    return state.winner();
  }

  private void take(Step step) {
    state = step.state();
    onStep.accept(step);
  }

  private int number(String player) {
    return state.players().indexOf(player) + 1;
  }
}
