package ruleboard.facts.pieces;

import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;

/** The pieces and counters that a rule has had a position remember, each as a hash of 64 bits. */
final class History {
  static final History NONE = new History(0, null, new long[16]);

  private final long latest;
  private final @Nullable History earlier;

  /** A bit for each, so that most questions need no walk. */
  private final long[] filter;

  /** The same for the same arrangements in any order. */
  final long sum;

  private History(long latest, @Nullable History earlier, long[] filter) {
    this.latest = latest;
    this.earlier = earlier;
    this.filter = filter;
    sum = earlier == null ? 0 : earlier.sum + Chance.folded(latest, 0);
  }

  History with(long hash) {
    long[] more = filter.clone();
    more[word(hash)] |= 1L << hash;
    return new History(hash, this, more);
  }

  int timesSeen(long hash) {
    int times = 0;
    if ((filter[word(hash)] & 1L << hash) != 0) {
      for (History each = this; each.earlier != null; each = each.earlier) {
        times += each.latest == hash ? 1 : 0;
      }
    }
    return times;
  }

  /** What a piece on a place adds to a hash. */
  static long of(byte piece, Place at) {
    return piece == 0 ? 0 : Chance.folded(0, at.index << Byte.SIZE | piece);
  }

  private static int word(long hash) {
    return (int) (hash >>> 6) & 15;
  }
}
