package ruleboard.formats;

import java.util.List;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.pack.Rulebook;

/** A board whose only errors are in where its things stand, so that it can still be drawn. */
public final class MisplacedException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final transient Board board;
  private final transient Rulebook rulebook;

  MisplacedException(List<Problem> errors, Board board, Rulebook rulebook) {
    super(errors);
    this.board = board;
    this.rulebook = rulebook;
  }

  public Board board() {
    return board;
  }

  public Rulebook rulebook() {
    return rulebook;
  }
}
