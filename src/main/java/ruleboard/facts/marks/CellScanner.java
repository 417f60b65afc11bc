package ruleboard.facts.marks;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Finds the squares whose cells hold a code, eight cells at a time. */
final class CellScanner {
  private static final long ONES = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * ONES;

  /** Times this, the lowest bits of all eight bytes meet in the highest. */
  private static final long GATHER = 0x0102040810204080L;

  /** Up to eight squares that are neighbours both as cells and as the bits of one word. */
  private record Piece(int cell, int square, int bits) {}

  private final Piece[][] byWord;

  CellScanner(int[] cellOf) {
    byWord = new Piece[(cellOf.length + Long.SIZE - 1) / Long.SIZE][];
    for (int word = 0; word < byWord.length; word++) {
      List<Piece> pieces = new ArrayList<>();
      int end = Math.min(cellOf.length, (word + 1) * Long.SIZE);
      int square = word * Long.SIZE;
      while (square < end) {
        int length = 1;
        while (length < Long.BYTES
            && square + length < end
            && cellOf[square + length] == cellOf[square] + length) {
          length++;
        }
        pieces.add(new Piece(cellOf[square], square, (1 << length) - 1));
        square += length;
      }
      byWord[word] = pieces.toArray(Piece[]::new);
    }
  }

  /** One word of the squares' bits. Seven cells must follow the last square's. */
  long find(byte[] cells, int code, int word) {
    ByteBuffer bytes = ByteBuffer.wrap(cells).order(ByteOrder.LITTLE_ENDIAN);
    long found = 0;
    for (Piece piece : byWord[word]) {
      long differing = bytes.getLong(piece.cell) ^ ((code & 0xff) * ONES);
      long equal = ~(((differing & LOW_BITS) + LOW_BITS) | differing | LOW_BITS) >>> 7;
      found |= (((equal * GATHER) >>> 56) & piece.bits) << piece.square;
    }
    return found;
  }
}
