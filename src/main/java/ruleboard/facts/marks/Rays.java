package ruleboard.facts.marks;

import static ruleboard.facts.marks.Layout.WAYS;

import ruleboard.board.Board;
import ruleboard.board.Square;

/**
 * The straight lines from each square of a board that fits in one word. Nothing here walks, since
 * the processor cannot guess where a run ends.
 */
final class Rays {

  /** By square and direction, the squares beyond it. */
  private final long[] rays;

  Rays(Board board) {
    rays = new long[board.squares().size() * WAYS];
    for (int at = 0; at < rays.length; at++) {
      Square next = Layout.next(board.squares().get(at / WAYS), at % WAYS);
      for (; board.contains(next); next = Layout.next(next, at % WAYS)) {
        rays[at] |= 1L << board.indexOf(next);
      }
    }
  }

  /** How many of one player's marks lie in a row through one of them, along an axis. */
  int lineLength(int square, int axis, long own) {
    long line = rays[square * WAYS + axis] | rays[square * WAYS + axis + WAYS / 2];
    long later = line & ~own & (-1L << square);
    long earlier = line & ~own & ~(-1L << square);
    return 1 + Long.bitCount(line & own & (later ^ (later - 1)) & -Long.highestOneBit(earlier | 1));
  }

  /** The first square beyond one that a player has not marked, or none. */
  long afterRun(int square, int way, long own) {
    long others = rays[square * WAYS + way] & ~own;
    return Long.lowestOneBit(others & (-1L << square))
        | Long.highestOneBit(others & ~(-1L << square));
  }
}
