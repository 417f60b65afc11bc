package ruleboard.facts.marks;

import static ruleboard.facts.marks.Layout.WAYS;

import ruleboard.board.Board;

/** Finds where closed runs begin, for all squares at once, on a board that fits in one word. */
final class ClosedRuns {

  /** By direction: how far on a square's neighbour is, and the squares that have one. */
  private final int[] offsets = new int[WAYS];

  private final long[] inside = new long[WAYS];

  /** No run between two squares is longer. */
  private final int longest;

  ClosedRuns(Board board) {
    longest = Math.max(board.width(), board.height()) - 2;
    for (int way = 0; way < WAYS; way++) {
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
    for (int way = 0; way < WAYS; way++) {
      int offset = offsets[way];
      long through = own & inside[way];
      long runs = Long.rotateRight(marked & ~own, offset) & through;
      // The reach doubles each time. To stop sooner would take a test that cannot be predicted.
      for (int reach = 1; reach < longest; reach *= 2) {
        runs |= Long.rotateRight(runs, reach * offset) & through;
        through &= Long.rotateRight(through, reach * offset);
      }
      starts[way] |= Long.rotateRight(runs, offset) & inside[way] & empty;
    }
  }

  /** Turns squares by direction into directions by square, for {@link #waysAt}. */
  static void turnOver(long[] starts) {
    swap(starts, 1, 0x5555555555555555L);
    swap(starts, 2, 0x3333333333333333L);
    swap(starts, 4, 0x0f0f0f0f0f0f0f0fL);
  }

  /** A bit for each direction in which a run begins at a square. */
  static int waysAt(long[] turnedOver, int square) {
    return (int) (turnedOver[square % WAYS] >>> (square & -WAYS)) & 0xff;
  }

  private static void swap(long[] words, int apart, long lower) {
    for (int pair = 0; pair < WAYS / 2; pair++) {
      int one = pair + (pair & -apart);
      long differing = ((words[one] >>> apart) ^ words[one + apart]) & lower;
      words[one] ^= differing << apart;
      words[one + apart] ^= differing;
    }
  }
}
