package ruleboard.facts.marks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Bits;
import ruleboard.facts.BySquare;
import ruleboard.facts.Change;
import ruleboard.facts.Options;

/**
 * The squares that may be played, in reading order: an immutable value. It keeps the reason for
 * which each other square was closed, so that legality is written once and a refusal can say why.
 */
@PublicApi
public final class OpenSquares extends Options<Square> implements BySquare {
  private static final int MOST_NAMED = 12;
  private static final long[] NONE = {};

  private final Layout layout;
  private final Board board;
  private final long[] bits;
  private final int size;
  private final Closing closings;

  /** The squares that were closed, the latest first; the last link speaks for all the rest. */
  @SuppressWarnings("ArrayRecordComponent") // Links are never compared.
  private record Closing(long[] squares, int only, String reason, @Nullable Closing earlier) {
    boolean has(int index) {
      return index == only || (squares.length > 0 && Bits.has(squares, index));
    }
  }

  private OpenSquares(Layout layout, long[] bits, Closing closings) {
    this(layout, bits, closings, Bits.count(bits));
  }

  private OpenSquares(Layout layout, long[] bits, Closing closings, int size) {
    this.layout = layout;
    board = layout.board;
    this.bits = bits;
    this.closings = closings;
    this.size = size;
  }

  static OpenSquares none(Layout layout, String reason) {
    return new OpenSquares(layout, layout.noSquares(), new Closing(NONE, -1, reason, null));
  }

  public OpenSquares with(Square square) {
    if (!board.contains(square)) {
      throw new IllegalArgumentException(square + " is not on the board");
    }
    int index = board.indexOf(square);
    long[] copy = bits.clone();
    copy[index / Long.SIZE] |= 1L << index;
    return new OpenSquares(layout, copy, closings);
  }

  public OpenSquares withAll(Collection<Square> squares) {
    long[] more = SquareList.bitsOf(squares, layout, true);
    long[] copy = bits.clone();
    for (int word = 0; word < copy.length; word++) {
      copy[word] |= more[word];
    }
    return new OpenSquares(layout, copy, closings);
  }

  /** Closes a square. The reason completes the sentence "a1 cannot be played: ...". */
  public OpenSquares without(Square square, String reason) {
    if (!board.contains(square)) {
      return this;
    }
    int index = board.indexOf(square);
    long[] copy = bits.clone();
    // To read the copy would mean waiting for it.
    long word = bits[index >>> 6];
    copy[index >>> 6] = word & ~(1L << index);
    return new OpenSquares(
        layout,
        copy,
        new Closing(NONE, index, reason, closings),
        size - (int) (word >>> index & 1));
  }

  public OpenSquares withoutAll(Collection<Square> squares, String reason) {
    long[] closed = SquareList.bitsOf(squares, layout, false);
    long[] copy = bits.clone();
    for (int word = 0; word < copy.length; word++) {
      copy[word] &= ~closed[word];
    }
    return new OpenSquares(layout, copy, new Closing(closed, -1, reason, closings));
  }

  /** Closes every square for one reason. */
  public OpenSquares withoutAny(String reason) {
    return none(layout, reason);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Square get(int position) {
    return layout.squares[Bits.nth(bits, Objects.checkIndex(position, size))];
  }

  /** Walks the bits once, where the inherited iterator would search for each square anew. */
  @Override
  public Iterator<Square> iterator() {
    return BitSet.valueOf(bits).stream().mapToObj(board.squares()::get).iterator();
  }

  @Override
  public boolean contains(@Nullable Object item) {
    return item instanceof Square square && board.contains(square) && isOpen(board.indexOf(square));
  }

  @Override
  public Optional<Object> named(String name) {
    return Square.parse(name).filter(this::contains).map(Object.class::cast);
  }

  @Override
  public String whyNot(String name) {
    Square square = Square.parse(name).orElse(null);
    Square last = new Square(board.width() - 1, board.height() - 1);
    if (square == null) {
      return "\"%s\" is not a square; squares are named a1 to %s".formatted(name, last);
    }
    if (!board.contains(square)) {
      return "%s is off the board, which ends at %s".formatted(square, last);
    }
    Closing closing = closings;
    while (!closing.has(board.indexOf(square)) && closing.earlier() != null) {
      closing = closing.earlier();
    }
    return square + " cannot be played: " + closing.reason();
  }

  @Override
  public List<Change> changesSince(Object earlier) {
    OpenSquares before = (OpenSquares) earlier;
    List<Change> changes = new ArrayList<>();
    OpenSquares closed = before.minus(this);
    OpenSquares opened = minus(before);
    if (!closed.isEmpty()) {
      changes.add(
          new Change(closed.toString(), "is", "open", "closed", null, true, Change.Detail.NONE));
    }
    if (!opened.isEmpty()) {
      changes.add(
          new Change(opened.toString(), "is", "closed", "open", null, true, Change.Detail.NONE));
    }
    return changes;
  }

  private OpenSquares minus(OpenSquares other) {
    long[] rest = new long[bits.length];
    Arrays.setAll(rest, word -> bits[word] & ~other.bits[word]);
    return new OpenSquares(layout, rest, closings);
  }

  private boolean isOpen(int index) {
    return Bits.has(bits, index);
  }

  /** The bare bits, which compare faster than the list does. */
  long[] bits() {
    return bits;
  }

  @Override
  public String toString() {
    return size > MOST_NAMED
        ? size + " squares"
        : stream().map(Square::toString).collect(Collectors.joining(" "));
  }

  @Override
  public Object key() {
    return BitSet.valueOf(bits);
  }
}
