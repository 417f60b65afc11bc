package ruleboard.facts.pieces;

import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;

/** The pieces and counters that a rule has had a position remember, each as a hash of 64 bits. */
final class History {
  private static final int FILTER_WORDS = 16;

  /** The large filter is copied only once for so many hashes. */
  private static final int RECENT = 8;

  static final History NONE = new History(0, null, 0, 0, new long[FILTER_WORDS]);

  private final long latest;
  private final @Nullable History earlier;
  private final int length;

  // Each hash has bits in one of these two filters, so that most questions need no walk.
  private final long recent;
  private final long[] older;

  /** The same for the same arrangements in any order. */
  final long sum;

  private History(long latest, @Nullable History earlier, int length, long recent, long[] older) {
    this.latest = latest;
    this.earlier = earlier;
    this.length = length;
    this.recent = recent;
    this.older = older;
    sum = earlier == null ? 0 : earlier.sum + Chance.folded(latest, 0);
  }

  History with(long hash) {
    return length % RECENT == 0 && length > 0
        ? new History(hash, this, length + 1, bitsOf(hash), olderWithRecent())
        : new History(hash, this, length + 1, recent | bitsOf(hash), older);
  }

  private long[] olderWithRecent() {
    long[] all = older.clone();
    for (History each = this; each != null && each.length > length - RECENT; each = each.earlier) {
      all[word(each.latest)] |= bitsOf(each.latest);
    }
    return all;
  }

  int timesSeen(long hash) {
    int times = 0;
    for (History each = this; each != null && each.mayHold(hash); each = each.earlier) {
      times += each.latest == hash ? 1 : 0;
    }
    return times;
  }

  private boolean mayHold(long hash) {
    long bits = bitsOf(hash);
    return (recent & bits) == bits || (older[word(hash)] & bits) == bits;
  }

  /** What a piece on a place adds to a hash. */
  static long of(byte piece, Place at) {
    return piece == 0 ? 0 : Chance.folded(0, at.index << Byte.SIZE | piece);
  }

  private static long bitsOf(long hash) {
    return 1L << hash | 1L << (hash >>> 10) | 1L << (hash >>> 16);
  }

  private static int word(long hash) {
    return (int) (hash >>> 6) & (FILTER_WORDS - 1);
  }
}
