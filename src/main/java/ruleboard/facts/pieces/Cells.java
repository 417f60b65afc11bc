package ruleboard.facts.pieces;

import java.util.Arrays;
import ruleboard.facts.Bits;

/**
 * A position's array of pieces, by place. It is filled up to a multiple of eight, to be read so.
 */
final class Cells {
  private static final byte NO_PLACE = -1;

  private Cells() {}

  static byte[] empty(Field field) {
    byte[] cells = new byte[(field.places.length + 7) & -Long.BYTES];
    Arrays.fill(cells, field.places.length, cells.length, NO_PLACE);
    return cells;
  }

  /** One word of the places that hold a code. */
  static long with(byte[] cells, int code, int word) {
    int from = word * Long.SIZE;
    if (from + Long.SIZE <= cells.length) {
      return half(cells, from, code) | half(cells, from + Integer.SIZE, code) << Integer.SIZE;
    }
    long found = 0;
    for (int at = from; at < cells.length; at += Long.BYTES) {
      found |= Bits.holding(cells, at, code) << at;
    }
    return found;
  }

  private static long half(byte[] cells, int from, int code) {
    return Bits.holding(cells, from, code)
        | Bits.holding(cells, from + 8, code) << 8
        | Bits.holding(cells, from + 16, code) << 16
        | Bits.holding(cells, from + 24, code) << 24;
  }

  /** The places with one of some codes: a first, and every so many after it, below an end. */
  static long[] with(byte[] cells, int first, int every, int end) {
    long[] bits = new long[Bits.wordsFor(cells.length)];
    for (int code = first; code < end; code += every) {
      for (int word = 0; word < bits.length; word++) {
        bits[word] |= with(cells, code, word);
      }
    }
    return bits;
  }

  static long[] with(byte[] cells, int code) {
    return with(cells, code, 1, code + 1);
  }

  static long[] ofSeat(Field field, byte[] cells, int seat) {
    return with(cells, 1 + seat, field.seats(), field.pieces.length);
  }
}
