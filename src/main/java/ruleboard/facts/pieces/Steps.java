package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one piece along some ways. They are made once and then only picked out, with no
 * branch, since the processor cannot guess where pieces stand.
 */
final class Steps {
  // A step is the index of its place, with these bits below.
  private static final int MAY_END = 1;
  private static final int BEGINS_WAY = 2;

  /** Every step from one place, and the two moves that end with each: without taking, and with. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record From(int[] steps, Move[] moves, long stepBits) {}

  final Field field;
  final Piece piece;
  final Ways ways;

  private final @Nullable Shifts shifts;

  /** If there are shifts: by place, a bit for each place that a step leads to. */
  private final long[] reach;

  /** If there are shifts, the {@link Move#stepBit} of every step. */
  private final long allStepBits;

  private final @Nullable From[] byPlace;

  /** By a piece's code, 0 if it is of this one's player, and else 1. */
  private final byte[] isOpen;

  Steps(Field field, Piece piece, Ways ways) {
    this.field = field;
    this.piece = piece;
    this.ways = ways;
    byPlace = new From[field.places.length];
    isOpen = new byte[field.owners.length];
    for (int code = 0; code < isOpen.length; code++) {
      isOpen[code] = (byte) (field.owners[code] == piece.seat + 1 ? 0 : 1);
    }
    shifts = ways.most == 1 ? Shifts.of(field, ways.of(piece.seat)) : null;
    reach = new long[shifts == null ? 0 : byPlace.length];
    long stepBits = 0;
    for (Shifts way = shifts; way != null; way = way.others()) {
      stepBits |= 1L << way.by();
      for (int place = 0; place < reach.length; place++) {
        reach[place] |= (way.inside() >>> place & 1) << (place + way.by());
      }
    }
    allStepBits = stepBits;
  }

  Shifts shifts() {
    return requireNonNull(shifts);
  }

  /** Of one word of the places with such a piece, at least those from which it can hop. */
  long mayHop(Cells cells, int word) {
    long own = cells.with(piece.code, word);
    return shifts == null
        ? own
        : own & shifts.beforeHops(cells.rivalsOf(field, piece.seat), cells.with(0, 0));
  }

  /** The single step that so many come before, among those from some places to some others. */
  Move nth(long starts, long ends, long rivals, int number) {
    int left = number;
    for (long rest = starts; ; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      int count = Long.bitCount(reach[place] & ends);
      if (left < count) {
        From from = from(place);
        int chosen = 0;
        for (int step : from.steps) {
          left -= (int) (ends >>> (step >>> 2)) & step & MAY_END;
          chosen += ~left >>> 31;
        }
        return from.moves[2 * chosen + (int) (rivals >>> (from.steps[chosen] >>> 2) & 1)];
      }
      left -= count;
    }
  }

  /** Writes all of those into an array. */
  void list(long starts, long ends, long rivals, Move[] found, int first) {
    int size = first;
    for (long rest = starts; rest != 0; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      int end = size + Long.bitCount(reach[place] & ends);
      From from = from(place);
      for (int at = 0; size < end; at++) {
        int to = from.steps[at] >>> 2;
        found[size] = from.moves[2 * at + (int) (rivals >>> to & 1)];
        size += (int) (ends >>> to) & from.steps[at] & MAY_END;
      }
    }
  }

  /** How many single steps from a place to some ends come before one, or -1 if it is no step. */
  int rank(Place from, Place to, long ends) {
    int rank = 0;
    for (int step : from(from.index).steps) {
      if ((step & MAY_END) != 0 && step >>> 2 == to.index) {
        return rank;
      }
      rank += (int) (ends >>> (step >>> 2)) & step & MAY_END;
    }
    return -1;
  }

  /** The moves of every such piece. */
  Moves in(Cells cells) {
    if (shifts == null) {
      return listedIn(cells);
    }
    long rivals = cells.rivalsOf(field, piece.seat);
    return new Moves(
        new SingleSteps(this, cells.with(piece.code, 0), cells.with(0, 0) | rivals, rivals),
        1L << piece.code,
        allStepBits,
        true);
  }

  private Moves listedIn(Cells cells) {
    Move[] found = Moves.NO_MOVES;
    int size = 0;
    long stepBits = 0;
    for (int word = 0; word < cells.words; word++) {
      long left = cells.with(piece.code, word);
      if (left != 0) {
        int room = size + Long.bitCount(left) * ways.mostSteps(piece.seat);
        found = size == 0 ? new Move[room] : Arrays.copyOf(found, room);
      }
      for (; left != 0; left &= left - 1) {
        From from = from(word * Long.SIZE + Long.numberOfTrailingZeros(left));
        stepBits |= from.stepBits;
        size = pick(from, cells, found, size);
      }
    }
    return size == 0 ? Moves.NONE : new Moves(found, size, 1L << piece.code, stepBits);
  }

  /** The moves of the one that stands on a place. */
  Moves in(Cells cells, Place place) {
    From from = from(place.index);
    Move[] found = new Move[from.steps.length];
    return new Moves(found, pick(from, cells, found, 0), 1L << piece.code, from.stepBits);
  }

  /** Adds moves to so many that have been found, and tells how many there are then. */
  private int pick(From from, Cells cells, Move[] found, int before) {
    byte[] codes = cells.codes;
    int size = before;
    int isClear = 0;
    for (int at = 0; at < from.steps.length; at++) {
      int step = from.steps[at];
      int there = codes[step >>> 2];
      int takes = -there >>> 31;
      isClear |= step >>> 1;
      found[size] = from.moves[2 * at + takes];
      size += isClear & step & isOpen[there];
      isClear &= ~takes;
    }
    return size;
  }

  /** Threads that race here make equal moves. */
  private From from(int place) {
    From known = byPlace[place];
    if (known == null) {
      known = made(field.places[place]);
      byPlace[place] = known;
    }
    return known;
  }

  /**
   * A single step that leaves the board is kept as one that ends nowhere, so that every place has
   * as many of those.
   */
  private From made(Place from) {
    IntStream.Builder steps = IntStream.builder();
    List<Move> moves = new ArrayList<>();
    Set<Place> ends = new HashSet<>(Set.of(from));
    long stepBits = 0;
    for (Ways.Way way : ways.of(piece.seat)) {
      Place next = way.next[from.index];
      Place to = ways.most == 1 ? requireNonNullElse(next, from) : next;
      for (int count = 1; to != null && count <= ways.most; count++, to = way.next[to.index]) {
        boolean mayEnd = count >= ways.least && ends.add(to);
        steps.add(to.index << 2 | (count == 1 ? BEGINS_WAY : 0) | (mayEnd ? MAY_END : 0));
        Move quiet = Move.step(piece, from, to, false);
        moves.add(quiet);
        moves.add(Move.step(piece, from, to, true));
        stepBits |= mayEnd ? quiet.stepBit() : 0;
      }
    }
    return new From(steps.build().toArray(), moves.toArray(Move[]::new), stepBits);
  }
}
