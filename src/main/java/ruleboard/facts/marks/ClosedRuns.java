package ruleboard.facts.marks;

import ruleboard.board.Board;

/** Finds where closed runs begin, for all squares at once, on a board that fits in one word. */
final class ClosedRuns {
  /** By direction: how far on a square's neighbour is, and the squares that have one. */
  private final int[] offsets = new int[Layout.ACROSS.length];

  private final long[] inside = new long[offsets.length];

  ClosedRuns(Board board) {
    for (int way = 0; way < offsets.length; way++) {
      offsets[way] = Layout.DOWN[way] * board.width() + Layout.ACROSS[way];
      for (int index = 0; index < board.squares().size(); index++) {
        inside[way] |=
            board.contains(Layout.next(board.squares().get(index), way)) ? 1L << index : 0;
      }
    }
  }

  /**
   * Adds, by direction, the empty squares from which a run of one player's leads to another mark.
   */
  void addStarts(long own, long marked, long empty, long[] starts) {
    for (int way = 0; way < offsets.length; way++) {
      int offset = offsets[way];
      long through = own & inside[way];
      long runs = 0;
      long front = Long.rotateRight(marked & ~own, offset) & through;
      // Three steps a turn, since a test after each is one that the processor cannot predict.
      while (front != 0) {
        runs |= front;
        front = Long.rotateRight(front, offset) & through;
        runs |= front;
        front = Long.rotateRight(front, offset) & through;
        runs |= front;
        front = Long.rotateRight(front, offset) & through;
      }
      starts[way] |= Long.rotateRight(runs, offset) & inside[way] & empty;
    }
  }
}
