package ruleboard.facts.marks;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Square;

/**
 * What all the marks on one board share. Cells are numbered with a blocked border, so that a walk
 * needs no check of the edge.
 */
final class Layout {
  static final int WAYS = 8;

  /** The eight directions: the four axes, then their opposites. */
  static final int[] ACROSS = {1, 0, 1, 1, -1, 0, -1, -1};

  static final int[] DOWN = {0, 1, 1, -1, 0, -1, -1, 1};

  final Board board;

  /** In reading order. */
  final Square[] squares;

  /** By square, its cell. */
  final int[] cellOf;

  private final Square[] squareOf;

  /** By direction, from a cell to its neighbour. */
  final int[] steps;

  final int stride;

  /** By the code of a mark. The first, for an empty square, is null. */
  final @Nullable String[] players;

  final long[] blocked;
  final long[] unblocked;
  final CellScanner scanner;

  /** Null if the board has too many squares for it. */
  final @Nullable ClosedRuns closedRuns;

  /** Null then too, and unless there are two players. */
  final @Nullable Rays rays;

  /** By cell, the bit of its square if that is in the first word. */
  final long[] bitOf;

  Layout(Board board) {
    this.board = board;
    squares = board.squares().toArray(Square[]::new);
    stride = board.width() + 1;
    cellOf =
        Stream.of(squares)
            .mapToInt(square -> (square.row() + 1) * stride + square.column() + 1)
            .toArray();
    squareOf = new Square[cells()];
    bitOf = new long[cells()];
    for (int index = 0; index < squares.length; index++) {
      squareOf[cellOf[index]] = squares[index];
      bitOf[cellOf[index]] = index < Long.SIZE ? 1L << index : 0;
    }
    steps = new int[ACROSS.length];
    Arrays.setAll(steps, way -> DOWN[way] * stride + ACROSS[way]);
    players =
        Stream.concat(Stream.of((String) null), board.players().stream()).toArray(String[]::new);
    blocked = noSquares();
    unblocked = noSquares();
    for (int index = 0; index < squares.length; index++) {
      long[] bits = board.floor(squares[index]) == Floor.BLOCKED ? blocked : unblocked;
      bits[index / Long.SIZE] |= 1L << index;
    }
    scanner = new CellScanner(cellOf);
    closedRuns = squares.length <= Long.SIZE ? new ClosedRuns(board) : null;
    rays = closedRuns != null && board.players().size() == 2 ? new Rays(board) : null;
  }

  static Square next(Square from, int way) {
    return new Square(from.column() + ACROSS[way], from.row() + DOWN[way]);
  }

  int cells() {
    return (board.height() + 2) * stride + Long.BYTES;
  }

  /** A square's cell. Off the board it is one of the border. */
  int cell(Square square) {
    return board.contains(square) ? (square.row() + 1) * stride + square.column() + 1 : 0;
  }

  Square square(int cell) {
    return squareOf[cell];
  }

  long[] noSquares() {
    return new long[(squares.length + Long.SIZE - 1) / Long.SIZE];
  }
}
