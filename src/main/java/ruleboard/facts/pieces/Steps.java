package ruleboard.facts.pieces;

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
  record From(int[] steps, Move[] moves, long stepBits) {
    /** The index of the place that a step leads to. */
    int end(int step) {
      return steps[step] >>> 2;
    }

    /** 1 if a step gives a move to one of some places, and else 0. */
    int endsOn(int step, long places) {
      return (int) (places >>> end(step)) & steps[step] & MAY_END;
    }

    Move move(int step, long rivals) {
      return moves[2 * step + (int) (rivals >>> end(step) & 1)];
    }
  }

  final Field field;
  final Piece piece;
  final Ways ways;

  private final @Nullable StepBits asBits;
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
    Shifts shifts = ways.most == 1 ? Shifts.of(field, ways.of(piece.seat)) : null;
    asBits = shifts == null ? null : new StepBits(this, shifts);
  }

  /** Of one word of the places with such a piece, at least those from which it can hop. */
  long mayHop(Cells cells, int word) {
    return asBits == null ? cells.with(piece.code, word) : asBits.mayHop(cells);
  }

  /** The moves of every such piece. */
  Moves in(Cells cells) {
    return asBits == null ? listedIn(cells) : asBits.in(cells);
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
  From from(int place) {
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
