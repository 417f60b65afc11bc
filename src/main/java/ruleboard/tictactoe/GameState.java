package ruleboard.tictactoe;

import ruleboard.board.PublicApi;

/** How a game of an {@link Engine} stands. */
@PublicApi
public enum GameState {
  RUNNING,
  WON,
  DRAW
}
