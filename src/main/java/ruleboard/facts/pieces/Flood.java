package ruleboard.facts.pieces;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Lets sets of places grow to their neighbours. */
final class Flood {
  private static final int MOST_SHIFTS = 6;

  /** The neighbours of all places, as pairs of a word's number and its bits. */
  private final long[] near;

  /** By place, where its pairs begin. */
  private final int[] nearFrom;

  /**
   * On a small and regular board a whole set moves at once: by so many places, from those of a low
   * and a high word. Otherwise there are none.
   */
  private final long[] shifts;

  Flood(Place[] places) {
    nearFrom = new int[places.length + 1];
    LongStream.Builder pairs = LongStream.builder();
    Map<Integer, BitSet> byShift = new TreeMap<>();
    boolean isMutual = true;
    for (Place place : places) {
      Map<Integer, Long> byWord = new TreeMap<>();
      for (Place next : place.neighbours) {
        byWord.merge(next.index / Long.SIZE, 1L << next.index, (one, other) -> one | other);
        isMutual &= List.of(next.neighbours).contains(place);
        if (next.index > place.index) {
          byShift.computeIfAbsent(next.index - place.index, by -> new BitSet()).set(place.index);
        }
      }
      byWord.forEach((word, bits) -> pairs.add(word).add(bits));
      nearFrom[place.index + 1] = nearFrom[place.index] + 2 * byWord.size();
    }
    near = pairs.build().toArray();
    LongStream.Builder triples = LongStream.builder();
    if (isMutual
        && places.length <= 2 * Long.SIZE
        && byShift.size() <= MOST_SHIFTS
        && byShift.keySet().stream().allMatch(by -> by < Long.SIZE)) {
      byShift.forEach(
          (by, from) -> {
            long[] words = Arrays.copyOf(from.toLongArray(), 2);
            triples.add(by).add(words[0]).add(words[1]);
          });
    }
    shifts = triples.build().toArray();
  }

  /** Lets some places grow through others, and gives all that they then touch. */
  long[] spread(long[] reached, long[] through) {
    return shifts.length == 0 ? placeByPlace(reached, through) : atOnce(reached, through);
  }

  private long[] atOnce(long[] reached, long[] through) {
    int last = reached.length - 1;
    long low = reached[0];
    long high = last == 0 ? 0 : reached[1];
    long throughHigh = last == 0 ? 0 : through[1];
    while (true) {
      long aroundLow = 0;
      long aroundHigh = 0;
      for (int at = 0; at < shifts.length; at += 3) {
        int by = (int) shifts[at];
        long rising = low & shifts[at + 1];
        aroundLow |= rising << by | ((low >>> by | high << -by) & shifts[at + 1]);
        aroundHigh |=
            rising >>> -by | (high & shifts[at + 2]) << by | (high >>> by & shifts[at + 2]);
      }
      long newLow = aroundLow & through[0] & ~low;
      long newHigh = aroundHigh & throughHigh & ~high;
      if ((newLow | newHigh) == 0) {
        long[] around = new long[reached.length];
        around[last] = aroundHigh;
        around[0] = aroundLow;
        reached[last] = high;
        reached[0] = low;
        return around;
      }
      low |= newLow;
      high |= newHigh;
    }
  }

  private long[] placeByPlace(long[] reached, long[] through) {
    long[] around = new long[reached.length];
    long[] waiting = reached.clone();
    for (int word = 0; word < waiting.length; ) {
      if (waiting[word] == 0) {
        word++;
        continue;
      }
      int lowest = word;
      int highest = word;
      for (long left = waiting[word]; left != 0; left &= left - 1) {
        int place = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        for (int at = nearFrom[place]; at < nearFrom[place + 1]; at += 2) {
          int other = (int) near[at];
          around[other] |= near[at + 1];
          lowest = Math.min(lowest, other);
          highest = Math.max(highest, other);
        }
      }
      waiting[word] = 0;
      for (int other = lowest; other <= highest; other++) {
        long fresh = around[other] & through[other] & ~reached[other];
        reached[other] |= fresh;
        waiting[other] |= fresh;
      }
      word = lowest;
    }
    return around;
  }
}
