package ruleboard.facts.marks;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;

/**
 * Some squares in reading order. They stay bits until a rule looks at one, and a rule may change
 * the list.
 */
final class SquareList extends AbstractList<Square> implements RandomAccess {
  private final Layout layout;
  private final long[] bits;
  private @Nullable List<Square> listed;

  SquareList(Layout layout, long[] bits) {
    this.layout = layout;
    this.bits = bits;
  }

  /** The bits of those of some squares that are on the board. They must not be changed. */
  static long[] bitsOf(Collection<Square> squares, Layout layout, boolean allOnBoard) {
    if (squares instanceof SquareList own
        && own.listed == null
        && own.bits.length == layout.blocked.length) {
      return own.bits;
    }
    long[] bits = layout.noSquares();
    // An iterator would cost a virtual call for each square.
    for (Object each : squares.toArray()) {
      Square square = (Square) each;
      if (layout.board.contains(square)) {
        int index = layout.board.indexOf(square);
        bits[index / Long.SIZE] |= 1L << index;
      } else if (allOnBoard) {
        throw new IllegalArgumentException(square + " is not on the board");
      }
    }
    return bits;
  }

  @Override
  public Square get(int index) {
    return listed().get(index);
  }

  @Override
  public int size() {
    return listed().size();
  }

  @Override
  public Square set(int index, Square square) {
    return listed().set(index, square);
  }

  @Override
  public void add(int index, Square square) {
    listed().add(index, square);
  }

  @Override
  public Square remove(int index) {
    return listed().remove(index);
  }

  private List<Square> listed() {
    if (listed == null) {
      listed = new ArrayList<>();
      for (int word = 0; word < bits.length; word++) {
        for (long left = bits[word]; left != 0; left &= left - 1) {
          listed.add(layout.squares[word * Long.SIZE + Long.numberOfTrailingZeros(left)]);
        }
      }
    }
    return listed;
  }
}
