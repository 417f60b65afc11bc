package ruleboard.game;

import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/**
 * What can move on a board, as it stands now.
 *
 * @param flags where each flag is, the first flag first
 * @param robots the robots that are on the board
 */
@PublicApi
public record Scene(Map<Square, String> marks, List<Square> flags, List<Piece> robots) {
  /** A robot on the board. */
  public record Piece(int number, Square at, Direction facing, boolean down) {}

  /** The board as its file draws it, before any game. */
  public static Scene of(Board board) {
    return new Scene(board.marks(), board.flags(), List.of());
  }
}
