package ruleboard.studio.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import ruleboard.board.Board;
import ruleboard.formats.BoardFile;

/** The versions of a board that undo and redo lead to. */
public final class Versions {
  private static final int MOST_STEPS = 500;

  /**
   * A board, and the file that it was painted on.
   *
   * @param edition how often someone else had changed the file by then
   */
  record Version(Board board, BoardFile base, int edition) {}

  private final Deque<Version> past = new ArrayDeque<>();
  private final Deque<Version> future = new ArrayDeque<>();

  void leave(Version version) {
    past.push(version);
    future.clear();
    if (past.size() > MOST_STEPS) {
      past.removeLast();
    }
  }

  /** Drops the latest step, which came to nothing. */
  void forget() {
    past.poll();
  }

  public boolean canUndo() {
    return !past.isEmpty();
  }

  public boolean canRedo() {
    return !future.isEmpty();
  }

  void undo(Version now, Consumer<Version> show) {
    move(past, future, now, show);
  }

  void redo(Version now, Consumer<Version> show) {
    move(future, past, now, show);
  }

  /** A version that cannot be shown stays where it is. */
  private static void move(
      Deque<Version> from, Deque<Version> to, Version now, Consumer<Version> show) {
    if (!from.isEmpty()) {
      show.accept(from.getFirst());
      from.removeFirst();
      to.push(now);
    }
  }

  /** Makes every version one of a new file, which nobody else has changed. */
  void moveTo(BoardFile base, int edition) {
    for (Deque<Version> versions : List.of(past, future)) {
      List<Version> moved =
          versions.stream().map(old -> new Version(old.board(), base, edition)).toList();
      versions.clear();
      versions.addAll(moved);
    }
  }
}
