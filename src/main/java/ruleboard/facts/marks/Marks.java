package ruleboard.facts.marks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.BySquare;
import ruleboard.facts.Change;
import ruleboard.facts.Plain;

/** Who has a mark on each square: an immutable value, and the geometry of its lines. */
@PublicApi
public final class Marks implements BySquare, Plain {
  private static final byte EMPTY = 0;
  private static final byte BLOCKED = -1;

  /** Column and row steps: the four axes, then their opposites. */
  private static final int[] ACROSS = {1, 0, 1, 1, -1, 0, -1, -1};

  private static final int[] DOWN = {0, 1, 1, -1, 0, -1, -1, 1};
  private static final int AXES = 4;

  private final Board board;

  /** In reading order: empty, blocked, or a player's place in the turn order from 1. */
  private final byte[] cells;

  private Marks(Board board, byte[] cells) {
    this.board = board;
    this.cells = cells;
  }

  /** The marks that a board starts with. */
  public static Marks of(Board board) {
    Marks marks = new Marks(board, new byte[board.squares().size()]);
    for (Square square : board.squares()) {
      marks.cells[board.indexOf(square)] = board.floor(square) == Floor.BLOCKED ? BLOCKED : EMPTY;
    }
    board.marks().forEach((at, player) -> marks.cells[board.indexOf(at)] = marks.code(player));
    return marks;
  }

  /** The player whose mark is on a square, or null. */
  public @Nullable String at(Square square) {
    return playerOf(cell(square.column(), square.row()));
  }

  /** Whether a square is on the board, not blocked and not marked. */
  public boolean isEmpty(Square square) {
    return cell(square.column(), square.row()) == EMPTY;
  }

  public List<Square> emptySquares() {
    return squares(cell -> cell == EMPTY);
  }

  public List<Square> blockedSquares() {
    return squares(cell -> cell == BLOCKED);
  }

  public List<Square> markedSquares() {
    return squares(cell -> cell > EMPTY);
  }

  public int count(String player) {
    byte code = code(player);
    int count = 0;
    for (byte cell : cells) {
      count += cell == code ? 1 : 0;
    }
    return count;
  }

  public Marks with(Square square, String player) {
    return changed(List.of(square), code(player));
  }

  public Marks withAll(List<Square> squares, String player) {
    return changed(squares, code(player));
  }

  public Marks without(Square square) {
    return changed(List.of(square), EMPTY);
  }

  /** The length of the longest straight line of one player's marks through a square. */
  public int longestLineThrough(Square square) {
    int longest = 0;
    for (int axis = 0; axis < AXES; axis++) {
      longest = Math.max(longest, lineLength(square, axis));
    }
    return longest;
  }

  /** Whether one of the four lines through a square has just that length. */
  public boolean hasLineThrough(Square square, int length) {
    for (int axis = 0; axis < AXES; axis++) {
      if (lineLength(square, axis) == length) {
        return true;
      }
    }
    return false;
  }

  /** The runs that begin next to a square and lead away from it, in the eight directions. */
  public List<Run> runsFrom(Square square) {
    List<Run> runs = new ArrayList<>();
    addRuns(square.column(), square.row(), runs);
    return runs;
  }

  /** The runs from every empty square. */
  public List<Run> runsFromEmptySquares() {
    List<Run> runs = new ArrayList<>();
    for (int index = 0; index < cells.length; index++) {
      if (cells[index] == EMPTY) {
        addRuns(index % board.width(), index / board.width(), runs);
      }
    }
    return runs;
  }

  /** Every mark, in reading order. */
  public Map<Square, String> toMap() {
    Map<Square, String> marks = new LinkedHashMap<>();
    markedSquares().forEach(square -> marks.put(square, Objects.requireNonNull(at(square))));
    return marks;
  }

  @Override
  public List<Change> changesSince(Object earlier) {
    Marks before = (Marks) earlier;
    List<Change> changes = new ArrayList<>();
    for (int index = 0; index < cells.length; index++) {
      if (cells[index] != before.cells[index]) {
        String was = Objects.toString(playerOf(before.cells[index]), ".");
        String player = playerOf(cells[index]);
        String square = board.squares().get(index).toString();
        changes.add(new Change(square, "mark", was, Objects.toString(player, "."), player, true));
      }
    }
    return changes;
  }

  private void addRuns(int column, int row, List<Run> runs) {
    for (int way = 0; way < ACROSS.length; way++) {
      byte first = cell(column + ACROSS[way], row + DOWN[way]);
      String player = playerOf(first);
      if (player != null) {
        int length = alike(column, row, way, first);
        byte beyond = cell(column + (length + 1) * ACROSS[way], row + (length + 1) * DOWN[way]);
        Square from = new Square(column, row);
        runs.add(new Run(from, ACROSS[way], DOWN[way], length, player, playerOf(beyond)));
      }
    }
  }

  private int lineLength(Square square, int axis) {
    int column = square.column();
    int row = square.row();
    byte code = cell(column, row);
    return code <= EMPTY
        ? 0
        : 1 + alike(column, row, axis, code) + alike(column, row, axis + AXES, code);
  }

  private int alike(int column, int row, int way, byte code) {
    int steps = 1;
    while (cell(column + steps * ACROSS[way], row + steps * DOWN[way]) == code) {
      steps++;
    }
    return steps - 1;
  }

  private byte cell(int column, int row) {
    boolean inside = column >= 0 && column < board.width() && row >= 0 && row < board.height();
    return inside ? cells[row * board.width() + column] : BLOCKED;
  }

  private List<Square> squares(IntPredicate wanted) {
    List<Square> squares = new ArrayList<>();
    for (int index = 0; index < cells.length; index++) {
      if (wanted.test(cells[index])) {
        squares.add(new Square(index % board.width(), index / board.width()));
      }
    }
    return squares;
  }

  private Marks changed(List<Square> squares, byte code) {
    byte[] copy = cells.clone();
    for (Square square : squares) {
      if (cell(square.column(), square.row()) == BLOCKED) {
        throw new IllegalArgumentException(square + " is blocked or off the board");
      }
      copy[board.indexOf(square)] = code;
    }
    return new Marks(board, copy);
  }

  private byte code(String player) {
    int place = board.players().indexOf(player);
    if (place < 0) {
      throw new IllegalArgumentException(player + " is not one of " + board.players());
    }
    return (byte) (place + 1);
  }

  private @Nullable String playerOf(byte cell) {
    return cell > EMPTY ? board.players().get(cell - 1) : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Marks marks && Arrays.equals(cells, marks.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }

  @Override
  public String toString() {
    return toMap().toString();
  }

  @Override
  public Object plain() {
    return toMap();
  }
}
