package ruleboard.facts.pieces;

/**
 * One piece's single steps on a board that fits in one word. A set of them is the places that they
 * start on and the places that they end on.
 */
final class StepBits {
  final Field field;
  final Piece piece;

  private final Steps steps;
  private final Shifts shifts;

  /** By place, the places that a step leads to. */
  private final long[] reach;

  /** The {@link Move#stepBit} of every step. */
  private final long kinds;

  StepBits(Steps steps, Shifts shifts) {
    this.steps = steps;
    this.shifts = shifts;
    field = steps.field;
    piece = steps.piece;
    reach = new long[field.places.length];
    long all = 0;
    for (Shifts way = shifts; way != null; way = way.others()) {
      all |= 1L << way.by();
      for (int place = 0; place < reach.length; place++) {
        reach[place] |= (way.inside() >>> place & 1) << (place + way.by());
      }
    }
    kinds = all;
  }

  Moves in(Cells cells) {
    long rivals = cells.rivalsOf(field, piece.seat);
    return new Moves(
        new SingleSteps(this, cells.with(piece.code, 0), cells.with(0, 0) | rivals, rivals),
        1L << piece.code,
        kinds,
        true);
  }

  /** At least the places from which such a piece can hop. */
  long mayHop(Cells cells) {
    return cells.with(piece.code, 0)
        & shifts.beforeHops(cells.rivalsOf(field, piece.seat), cells.with(0, 0));
  }

  int count(long starts, long ends) {
    return shifts.count(starts, ends);
  }

  /** The one of a set that so many come before. */
  Move nth(long starts, long ends, long rivals, int number) {
    int left = number;
    for (long rest = starts; ; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      int count = Long.bitCount(reach[place] & ends);
      if (left < count) {
        Steps.From from = steps.from(place);
        int chosen = 0;
        for (int step = 0; step < from.steps().length; step++) {
          left -= from.endsOn(step, ends);
          chosen += ~left >>> 31;
        }
        return from.move(chosen, rivals);
      }
      left -= count;
    }
  }

  /** Writes a whole set into an array. */
  void list(long starts, long ends, long rivals, Move[] found, int first) {
    int size = first;
    for (long rest = starts; rest != 0; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      int end = size + Long.bitCount(reach[place] & ends);
      Steps.From from = steps.from(place);
      for (int step = 0; size < end; step++) {
        found[size] = from.move(step, rivals);
        size += from.endsOn(step, ends);
      }
    }
  }

  /** How many of a set come before the step between two places, or -1 if that is not in it. */
  int indexOf(long starts, long ends, Place start, Place end) {
    if ((starts >>> start.index & (reach[start.index] & ends) >>> end.index & 1) == 0) {
      return -1;
    }
    int index = count(starts & ~(-1L << start.index), ends);
    Steps.From from = steps.from(start.index);
    for (int step = 0; from.end(step) != end.index; step++) {
      index += from.endsOn(step, ends);
    }
    return index;
  }
}
