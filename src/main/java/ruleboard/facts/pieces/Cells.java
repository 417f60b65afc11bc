package ruleboard.facts.pieces;

import java.util.Arrays;
import ruleboard.facts.Bits;

/**
 * A position's pieces, both by place and as the places of each piece. It changes only while its
 * position is being made.
 */
final class Cells {
  /** By place, the code of its piece, or 0. */
  final byte[] codes;

  /** How many words hold a bit for each place. */
  final int words;

  /** Those words for each code in turn. */
  private final long[] bits;

  /** An empty board. */
  Cells(Field field) {
    codes = new byte[field.places.length];
    words = Math.max(1, Bits.wordsFor(codes.length));
    bits = new long[field.pieces.length * words];
    for (int place = 0; place < codes.length; place++) {
      bits[place >>> 6] |= 1L << place;
    }
  }

  Cells(Cells other) {
    codes = other.codes.clone();
    words = other.words;
    bits = other.bits.clone();
  }

  /** Gives the code that was there. */
  byte put(int place, byte code) {
    byte old = codes[place];
    codes[place] = code;
    bits[old * words + (place >>> 6)] ^= 1L << place;
    bits[code * words + (place >>> 6)] ^= 1L << place;
    return old;
  }

  /** One word of the places that hold a code. */
  long with(int code, int word) {
    return bits[code * words + word];
  }

  long[] with(int code) {
    return Arrays.copyOfRange(bits, code * words, (code + 1) * words);
  }

  /** The places with one of some codes: a first, and every so many after it, below an end. */
  long[] with(int first, int every, int end) {
    long[] places = new long[words];
    for (int code = first; code < end; code += every) {
      for (int word = 0; word < words; word++) {
        places[word] |= with(code, word);
      }
    }
    return places;
  }

  long[] ofSeat(Field field, int seat) {
    return with(1 + seat, field.seats(), field.pieces.length);
  }

  int count(int code) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(with(code, word));
    }
    return count;
  }

  /** The first word of the places with another player's piece. */
  long rivalsOf(Field field, int seat) {
    long others = field.firstWord & ~bits[0];
    for (int code = 1 + seat; code < field.pieces.length; code += field.seats()) {
      others &= ~with(code, 0);
    }
    return others;
  }
}
