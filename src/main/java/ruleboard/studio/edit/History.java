package ruleboard.studio.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import ruleboard.board.Board;

/** The boards to go back and forth to with undo and redo. */
public final class History {
  private static final int MOST_STEPS = 500;

  private final Deque<Board> past = new ArrayDeque<>();
  private final Deque<Board> future = new ArrayDeque<>();

  /** Remembers a board that is about to be changed. */
  void leave(Board board) {
    past.push(board);
    future.clear();
    if (past.size() > MOST_STEPS) {
      past.removeLast();
    }
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !future.isEmpty();
  }

  /** Shows the board before this one. If showing it fails, the history stays as it was. */
  void undo(Board now, Consumer<Board> show) {
    move(past, future, now, show);
  }

  void redo(Board now, Consumer<Board> show) {
    move(future, past, now, show);
  }

  private static void move(Deque<Board> from, Deque<Board> to, Board now, Consumer<Board> show) {
    if (!from.isEmpty()) {
      show.accept(from.getFirst());
      from.removeFirst();
      to.push(now);
    }
  }
}
