package ruleboard.tictactoe;

import java.util.function.Consumer;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.game.Game;
import ruleboard.game.Step;

/** Tic-tac-toe with squares from 1, and players X and O. The rules decide everything. */
@PublicApi
public final class Tictactoe {
  public static final String NOWINNER = "No Winner";
  public static final String XWINNER = "X is Winner";

  private final Board board;
  private final Engine engine;

  /** A new game under the shipped rules, which are compiled only for the first. */
  public Tictactoe() {
    this(Engine.shippedGame(), step -> {});
  }

  /** A new game on another board or under other rules, which tells of each step that it takes. */
  public Tictactoe(Game game, Consumer<Step> onStep) {
    board = game.board();
    engine = new Engine(game, onStep);
  }

  /**
   * Places the next player's mark in column x and row y.
   *
   * @return {@code No Winner}, {@code X is Winner}, {@code O is Winner} or {@code DRAW}
   * @throws IllegalArgumentException if the square is taken or off the board
   * @throws IllegalStateException if the game is over
   */
  public String play(int x, int y) {
    if (!engine.placeMark(y - 1, x - 1)) {
      throw refusal(x, y);
    }
    return switch (engine.getGameState()) {
      case RUNNING -> NOWINNER;
      case WON -> engine.winner().orElseThrow() + " is Winner";
      case DRAW -> "DRAW";
    };
  }

  public char nextPlayer() {
    return engine.playerInTurn().charAt(0);
  }

  /** Words a refusal that the rules have made already. */
  private RuntimeException refusal(int x, int y) {
    if (engine.getGameState() != GameState.RUNNING) {
      return new IllegalStateException("Game is over");
    }
    if (!board.contains(new Square(x - 1, 0))) {
      return new IllegalArgumentException("X is out of board");
    }
    if (!board.contains(new Square(0, y - 1))) {
      return new IllegalArgumentException("Y is out of board");
    }
    return new IllegalArgumentException("Occupied");
  }
}
