package ruleboard.facts.pieces;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Single steps for all pieces at once, on a board that fits in one word. Along this way, and each
 * of the others, a place's neighbour is always so many places on.
 *
 * @param inside the places that have such a neighbour
 */
record Shifts(int by, long inside, @Nullable Shifts others) {
  /** There are none if the board is too large, or if a hole in it bends a way. */
  static @Nullable Shifts of(Field field, Ways.Way[] ways) {
    if (field.places.length > Long.SIZE) {
      return null;
    }
    Map<Integer, Long> all = new TreeMap<>();
    for (Ways.Way way : ways) {
      Map<Integer, Long> own = new TreeMap<>();
      for (Place from : field.places) {
        Place to = way.next[from.index];
        if (to != null) {
          own.merge(to.index - from.index, 1L << from.index, Long::sum);
        }
      }
      if (own.size() > 1) {
        return null;
      }
      own.forEach((by, inside) -> all.merge(by, inside, (one, other) -> one | other));
    }
    Shifts shifts = null;
    for (Map.Entry<Integer, Long> each : all.entrySet()) {
      shifts = new Shifts(each.getKey(), each.getValue(), shifts);
    }
    return shifts;
  }

  /** How many steps lead from some places to some others. */
  int count(long starts, long ends) {
    int count = 0;
    for (Shifts way = this; way != null; way = way.others) {
      count += Long.bitCount(starts & way.before(ends));
    }
    return count;
  }

  /** The places from which two steps lead over one of some places to one of some others. */
  long beforeHops(long over, long ends) {
    long starts = 0;
    for (Shifts way = this; way != null; way = way.others) {
      starts |= way.before(over & way.before(ends));
    }
    return starts;
  }

  private long before(long ends) {
    return Long.rotateRight(ends, by) & inside;
  }
}
