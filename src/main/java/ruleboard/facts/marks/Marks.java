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

  private Marks(Layout layout, byte[] cells) {
    this.layout = layout;
    this.cells = cells;
  }

  /** The marks that a board starts with. */
  public static Marks of(Board board) {
    Layout layout = new Layout(board);
    Marks marks = new Marks(layout, new byte[layout.cells()]);
    Arrays.fill(marks.cells, BLOCKED);
    for (Square square : layout.squares) {
      marks.cells[layout.cell(square)] = board.floor(square) == Floor.BLOCKED ? BLOCKED : EMPTY;
    }
    board.marks().forEach((at, player) -> marks.cells[layout.cell(at)] = marks.code(player));
    return marks;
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
    long[] starts = new long[layout.steps.length];
    long empty = squaresWith(EMPTY, 0);
    long marked = layout.unblocked[0] & ~empty;
    long closing = closer == EMPTY ? marked : squaresWith(closer, 0);
    for (int code = 1; code < layout.players.length; code++) {
      if (code != closer) {
        long own =
            closer != EMPTY && layout.players.length == 3
                ? marked & ~closing
                : squaresWith(code, 0);
        finder.addStarts(own, closing | own, empty, starts);
      }
    }
    return runsAt(starts);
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
    for (int way = 0; way < layout.steps.length; way++) {
      ways |= (-cells[cell + layout.steps[way]] >>> 31) << way;
    }
    for (; ways != 0; ways &= ways - 1) {
      runs.add(run(cell, from, layout.steps[Integer.numberOfTrailingZeros(ways)]));
    }
  }

  /** The runs that begin at some squares, given by direction. */
  private List<Run> runsAt(long[] starts) {
    long all = 0;
    int count = 0;
    for (long squares : starts) {
      all |= squares;
      count += Long.bitCount(squares);
    }
    Run[] runs = new Run[count];
    int next = 0;
    for (; all != 0; all &= all - 1) {
      int index = Long.numberOfTrailingZeros(all);
      int ways = 0;
      for (int way = 0; way < starts.length; way++) {
        ways |= (int) (starts[way] >>> index & 1) << way;
      }
      for (; ways != 0; ways &= ways - 1) {
        int step = layout.steps[Integer.numberOfTrailingZeros(ways)];
        runs[next++] = closedRun(layout.cellOf[index], layout.squares[index], step);
      }
    }
    return Arrays.asList(runs);
  }

  private void addRunsFromOutside(Square from, List<Run> runs) {
    for (int way = 0; way < layout.steps.length; way++) {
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

  /** Between two players, it is known who closes a run without a walk to its end. */
  private Run closedRun(int cell, Square from, int step) {
    return layout.players.length == 3
        ? new Run(this, from, cell, step, layout.players[3 - cells[cell + step]])
        : run(cell, from, step);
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
    return code <= EMPTY
        ? 0
        : 1 + alike(cell, layout.steps[axis], code) + alike(cell, -layout.steps[axis], code);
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
    return layout.scanner.find(cells, code, word);
  }

  private Marks changed(List<Square> squares, byte code) {
    byte[] copy = cells.clone();
    for (Object square : squares.toArray()) {
      copy[openCell((Square) square)] = code;
    }
    return new Marks(layout, copy);
  }

  private Marks changed(Square square, byte code) {
    byte[] copy = cells.clone();
    copy[openCell(square)] = code;
    return new Marks(layout, copy);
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
    for (int code = 1; code < layout.players.length; code++) {
      if (layout.players[code] == player) {
        return (byte) code;
      }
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
