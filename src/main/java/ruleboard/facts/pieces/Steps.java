package ruleboard.facts.pieces;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The moves of one piece that go a single step. They are made once and then only picked out, with
 * no branch, since the processor cannot guess where pieces stand.
 */
final class Steps {
  /** By way, where it leads and the two moves there: without taking, and with. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record From(int[] ends, Move[] moves, long stepBits) {}

  private final Field field;
  private final Piece piece;
  private final Ways.Way[] ways;
  private final @Nullable From[] byPlace;

  /** By a piece's code, 0 if it is of this one's player, and else 1. */
  private final byte[] isOpen;

  Steps(Field field, Piece piece, Ways.Way[] ways) {
    this.field = field;
    this.piece = piece;
    this.ways = ways;
    byPlace = new From[field.places.length];
    isOpen = new byte[field.owners.length];
    for (int code = 0; code < isOpen.length; code++) {
      isOpen[code] = (byte) (field.owners[code] == piece.seat + 1 ? 0 : 1);
    }
  }

  Moves in(byte[] cells) {
    Move[] found = Moves.NO_MOVES;
    int size = 0;
    long stepBits = 0;
    for (int word = 0; word * Long.SIZE < cells.length; word++) {
      long left = Cells.with(cells, piece.code, word);
      if (left != 0) {
        int room = size + Long.bitCount(left) * ways.length;
        found = size == 0 ? new Move[room] : Arrays.copyOf(found, room);
      }
      for (; left != 0; left &= left - 1) {
        From from = from(word * Long.SIZE + Long.numberOfTrailingZeros(left));
        stepBits |= from.stepBits;
        for (int way = 0; way < from.ends.length; way++) {
          int there = cells[from.ends[way]];
          found[size] = from.moves[2 * way + (-there >>> 31)];
          size += isOpen[there];
        }
      }
    }
    return size == 0 ? Moves.NONE : new Moves(found, size, 1L << piece.code, stepBits);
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

  /** A way that leaves the board is taken to end where it began, which the piece itself blocks. */
  private From made(Place from) {
    int[] ends = new int[ways.length];
    Move[] moves = new Move[2 * ways.length];
    long stepBits = 0;
    for (int way = 0; way < ways.length; way++) {
      Place to = requireNonNullElse(ways[way].next[from.index], from);
      ends[way] = to.index;
      moves[2 * way] = Move.step(piece, from, to, false);
      moves[2 * way + 1] = Move.step(piece, from, to, true);
      stepBits |= to.equals(from) ? 0 : moves[2 * way].stepBit();
    }
    return new From(ends, moves, stepBits);
  }
}
