package ruleboard.facts.marks;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Bits;
import ruleboard.facts.BySquare;
import ruleboard.facts.Chance;
import ruleboard.facts.Change;
import ruleboard.facts.Plain;

/** Who has a mark on each square: an immutable value, and the geometry of its lines. */
@PublicApi
public final class Marks implements BySquare, Plain {
  private static final byte EMPTY = 0;
  private static final byte BLOCKED = -1;

  private static final int AXES = 4;

  final Layout layout;

  /** By cell: empty, blocked, or a player's place in the turn order from 1. */
  private final byte[] cells;

  // If the layout has rays, the squares of each of the two players.
  private final long first;
  private final long second;

  private Marks(Layout layout, byte[] cells, long first, long second) {
    this.layout = layout;
    this.cells = cells;
    this.first = first;
    this.second = second;
  }

  /** The marks that a board starts with. */
  public static Marks of(Board board) {
    Layout layout = new Layout(board);
    Marks marks = new Marks(layout, new byte[layout.cells()], 0, 0);
    Arrays.fill(marks.cells, BLOCKED);
    for (Square square : layout.squares) {
      marks.cells[layout.cell(square)] = board.floor(square) == Floor.BLOCKED ? BLOCKED : EMPTY;
    }
    board.marks().forEach((at, player) -> marks.cells[layout.cell(at)] = marks.code(player));
    return new Marks(
        layout,
        marks.cells,
        layout.scanner.find(marks.cells, 1, 0),
        layout.scanner.find(marks.cells, 2, 0));
  }

  /** The player whose mark is on a square, or null. */
  public @Nullable String at(Square square) {
    return playerOf(cells[layout.cell(square)]);
  }

  /** Whether a square is on the board, not blocked and not marked. */
  public boolean isEmpty(Square square) {
    return cells[layout.cell(square)] == EMPTY;
  }

  public List<Square> emptySquares() {
    long[] bits = layout.noSquares();
    for (int word = 0; word < bits.length; word++) {
      bits[word] = squaresWith(EMPTY, word);
    }
    return new SquareList(layout, bits);
  }

  public List<Square> blockedSquares() {
    return new SquareList(layout, layout.blocked);
  }

  public List<Square> markedSquares() {
    long[] bits = layout.noSquares();
    for (int word = 0; word < bits.length; word++) {
      bits[word] = layout.unblocked[word] & ~squaresWith(EMPTY, word);
    }
    return new SquareList(layout, bits);
  }

  public int count(String player) {
    byte code = code(player);
    int count = 0;
    for (int word = 0; word < layout.unblocked.length; word++) {
      count += Long.bitCount(squaresWith(code, word));
    }
    return count;
  }

  public Marks with(Square square, String player) {
    return changed(square, code(player));
  }

  public Marks withAll(List<Square> squares, String player) {
    return changed(squares, code(player));
  }

  public Marks without(Square square) {
    return changed(square, EMPTY);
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
    if (layout.board.contains(square)) {
      addRuns(layout.cell(square), square, runs);
    } else {
      addRunsFromOutside(square, runs);
    }
    return runs;
  }

  /** The runs from every empty square. */
  public List<Run> runsFromEmptySquares() {
    List<Run> runs = new ArrayList<>(96);
    for (int index = 0; index < layout.cellOf.length; index++) {
      if (cells[layout.cellOf[index]] == EMPTY) {
        addRuns(layout.cellOf[index], layout.squares[index], runs);
      }
    }
    return runs;
  }

  /** Those of {@link #runsFromEmptySquares} that end at another player's mark. */
  public List<Run> closedRuns() {
    return closedRuns(EMPTY);
  }

  /** Those that end at a mark of one player. */
  public List<Run> runsClosedBy(String player) {
    return closedRuns(code(player));
  }

  /** Takes the code of who closes them, or that of an empty square for anyone. */
  private List<Run> closedRuns(byte closer) {
    ClosedRuns finder = layout.closedRuns;
    if (finder == null) {
      List<Run> runs = runsFromEmptySquares();
      runs.removeIf(
          run ->
              run.getClosedBy() == null
                  || (closer != EMPTY && !run.getClosedBy().equals(playerOf(closer))));
      return runs;
    }
    long[] starts = new long[Layout.WAYS];
    long empty = squaresWith(EMPTY, 0);
    long marked = layout.unblocked[0] & ~empty;
    long closing = closer == EMPTY ? marked : squaresWith(closer, 0);
    if (layout.rays != null && closer != EMPTY) {
      finder.addStarts(marked & ~closing, marked, empty, starts);
    } else {
      for (int code = 1; code < layout.players.length; code++) {
        long own = code == closer ? 0 : squaresWith(code, 0);
        finder.addStarts(own, closing | own, empty, starts);
      }
    }
    return runsAt(starts, playerOf(closer));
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
        String square = layout.square(index).toString();
        changes.add(
            new Change(
                square,
                "mark",
                was,
                Objects.toString(player, "."),
                player,
                true,
                Change.Detail.NONE));
      }
    }
    return changes;
  }

  private void addRuns(int cell, Square from, List<Run> runs) {
    int ways = 0;
    for (int way = 0; way < Layout.WAYS; way++) {
      ways |= (-cells[cell + layout.steps[way]] >>> 31) << way;
    }
    for (; ways != 0; ways &= ways - 1) {
      runs.add(runOnBoard(cell, from, Integer.numberOfTrailingZeros(ways)));
    }
  }

  private Run runOnBoard(int cell, Square from, int way) {
    Rays rays = layout.rays;
    int step = layout.steps[way];
    if (rays == null) {
      return run(cell, from, step);
    }
    int code = cells[cell + step];
    long closing = rays.afterRun(layout.board.indexOf(from), way, ofTwo(code)) & (first | second);
    return new Run(this, from, cell, step, layout.players[Long.bitCount(closing) * (3 - code)]);
  }

  /**
   * The runs that begin at some squares, given by direction, and who closes them if that is known.
   */
  private List<Run> runsAt(long[] starts, @Nullable String closer) {
    long all = 0;
    int count = 0;
    for (int way = 0; way < Layout.WAYS; way++) {
      all |= starts[way];
      count += Long.bitCount(starts[way]);
    }
    ClosedRuns.turnOver(starts);
    Run[] runs = new Run[count];
    int next = 0;
    for (; all != 0; all &= all - 1) {
      int index = Long.numberOfTrailingZeros(all);
      int cell = layout.cellOf[index];
      Square from = layout.squares[index];
      for (int ways = ClosedRuns.waysAt(starts, index); ways != 0; ways &= ways - 1) {
        int step = layout.steps[Integer.numberOfTrailingZeros(ways)];
        runs[next++] =
            closer == null ? run(cell, from, step) : new Run(this, from, cell, step, closer);
      }
    }
    return Arrays.asList(runs);
  }

  private void addRunsFromOutside(Square from, List<Run> runs) {
    for (int way = 0; way < Layout.WAYS; way++) {
      int step = layout.steps[way];
      int start = layout.cell(Layout.next(from, way));
      if (cells[start] > EMPTY) {
        runs.add(run(start - step, from, step));
      }
    }
  }

  private Run run(int cell, Square from, int step) {
    return new Run(
        this, from, cell, step, playerOf(cells[cell + (runLength(cell, step) + 1) * step]));
  }

  int runLength(int cell, int step) {
    return 1 + alike(cell + step, step, cells[cell + step]);
  }

  @Nullable String at(int cell) {
    return playerOf(cells[cell]);
  }

  private int lineLength(Square square, int axis) {
    int cell = layout.cell(square);
    byte code = cells[cell];
    if (code <= EMPTY) {
      return 0;
    }
    Rays rays = layout.rays;
    return rays == null
        ? 1 + alike(cell, layout.steps[axis], code) + alike(cell, -layout.steps[axis], code)
        : rays.lineLength(layout.board.indexOf(square), axis, ofTwo(code));
  }

  private int alike(int from, int step, byte code) {
    // The first mark is counted with no branch, as the processor cannot guess whether there is one.
    int length = (((cells[from + step] ^ code) & 0xff) - 1) >>> 31;
    for (int cell = from + step + length * step; cells[cell] == code; cell += step) {
      length++;
    }
    return length;
  }

  private long squaresWith(int code, int word) {
    if (layout.rays == null) {
      return layout.scanner.find(cells, code, word);
    }
    return code == EMPTY ? layout.unblocked[0] & ~(first | second) : ofTwo(code);
  }

  /** The squares of one of two players, chosen with no branch. */
  private long ofTwo(int code) {
    return first ^ ((first ^ second) & (1 - code));
  }

  private Marks changed(List<Square> squares, byte code) {
    byte[] copy = cells.clone();
    long bits = 0;
    for (Object square : squares.toArray()) {
      int cell = openCell((Square) square);
      copy[cell] = code;
      bits |= layout.bitOf[cell];
    }
    return changed(copy, bits, code);
  }

  private Marks changed(Square square, byte code) {
    byte[] copy = cells.clone();
    int cell = openCell(square);
    copy[cell] = code;
    return changed(copy, layout.bitOf[cell], code);
  }

  private Marks changed(byte[] copy, long bits, byte code) {
    return new Marks(
        layout,
        copy,
        (first & ~bits) | (bits & -(code & 1)),
        (second & ~bits) | (bits & -(code >> 1 & 1)));
  }

  private int openCell(Square square) {
    int cell = layout.cell(square);
    if (cells[cell] == BLOCKED) {
      throw new IllegalArgumentException(square + " is blocked or off the board");
    }
    return cell;
  }

  @SuppressWarnings("ReferenceEquality") // Rules nearly always pass on the board's own names.
  private byte code(String player) {
    int guess = layout.players[1] == player ? 1 : layout.players.length - 1;
    if (layout.players[guess] == player) {
      return (byte) guess;
    }
    for (int code = 1; code < layout.players.length; code++) {
      if (Objects.equals(layout.players[code], player)) {
        return (byte) code;
      }
    }
    throw new IllegalArgumentException(player + " is not one of " + layout.board.players());
  }

  private @Nullable String playerOf(byte cell) {
    return layout.players[Math.max(EMPTY, cell)];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Marks marks && Arrays.equals(cells, marks.cells);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fingerprint());
  }

  long fingerprint() {
    long hash = 0;
    for (int at = 0; at + Long.BYTES <= cells.length; at += Long.BYTES) {
      hash += Chance.folded(Bits.eight(cells, at), at);
    }
    return hash;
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
