package ruleboard.facts.marks;

import java.util.ArrayList;
import java.util.List;
import ruleboard.facts.Bits;

/** Finds the squares whose cells hold a code, eight cells at a time. */
final class CellScanner {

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

    long found = 0;
    for (Piece piece : byWord[word]) {
      found |= (Bits.holding(cells, piece.cell, code) & piece.bits) << piece.square;
    }
    return found;
  }
}
