package ruleboard.rules.compiled;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import ruleboard.facts.Phase;

/**
 * The matches of one rule. Generated code finds them all anew at each look, in the order in which
 * they fire, and this tells which are waiting: those with a fact that was touched since the last
 * look, and those that were not there then.
 */
public abstract class Matcher {
  private static final byte WAITING = 0;
  private static final byte DONE = 1;

  /** No match itself, but all that comes before the rule's tail. Its matches follow it. */
  private static final byte HEAD = 2;

  /** An old row that a new one has taken the place of. */
  private static final byte CLAIMED = 3;

  /** The rows of this look, one after another. */
  protected Object[] cells = {};

  /** The time of the last look. */
  protected long since;

  final Plan plan;
  final int rule;
  private final Cell[] kinds;
  private final int width;
  private final int headWidth;
  private final boolean remembers;
  private final boolean accumulates;
  private byte[] states = {};
  private int rows;
  private Object[] oldCells = {};
  private byte[] oldStates = {};
  private int oldRows;
  private int cursor;
  private int firing;
  private int next;
  private boolean afresh;
  private boolean blocked;
  private boolean headIsNew;

  protected Matcher(Plan plan) {
    this.plan = plan;
    rule = plan.rule();
    kinds = plan.cells().toArray(Cell[]::new);
    width = kinds.length;
    headWidth = plan.head();
    remembers = plan.remembers();
    accumulates = plan.cells().contains(Cell.INPUTS);
  }

  /** Writes a row for each match. */
  protected abstract void search() throws Exception;

  /**
   * Whether a phase meets what the rule asks of its name. {@link #search} takes that for granted.
   */
  protected abstract boolean admits(Phase phase);

  /** Runs the consequence for the row that begins at a cell. */
  protected abstract void fire(int at) throws Exception;

  /** Where the next row begins. */
  protected final int row() {
    if (rows == states.length) {
      states = Arrays.copyOf(states, 2 * rows + 2);
      cells = Arrays.copyOf(cells, states.length * width);
    }
    return rows * width;
  }

  /** Ends the row of a rule that has no tail. */
  protected final void match(boolean touched) {
    byte state = WAITING;
    if (!touched || blocked) {
      int old = touched ? -1 : find(width, false, afresh);
      boolean again = touched || (old < 0 ? remembers : accumulates && inputsDiffer(old));
      if (blocked || !again) {
        old = again ? find(width, false, true) : old;
        state = old < 0 ? DONE : oldStates[old];
      }
    }
    states[rows++] = state;
  }

  /**
   * Ends a row that a tail follows, and tells whether that must be worked out. If not, it is as it
   * was.
   */
  protected final boolean head(boolean touched) {
    int old = touched ? -1 : find(headWidth, true, afresh);
    headIsNew = touched || (old < 0 ? remembers : accumulates && inputsDiffer(old));
    int head = rows * width;
    states[rows++] = HEAD;
    if (headIsNew || afresh) {
      return true;
    }
    for (int row = old + 1; old >= 0 && row < oldRows && oldStates[row] != HEAD; row++) {
      int at = row();
      System.arraycopy(cells, head, cells, at, headWidth);
      System.arraycopy(oldCells, row * width + headWidth, cells, at + headWidth, width - headWidth);
      states[rows++] = oldStates[row];
    }
    return false;
  }

  /** Ends a row of the latest head. */
  protected final void tail() {
    int old = headIsNew && !blocked ? -1 : find(width, false, afresh || headIsNew);
    if (old < 0) {
      states[rows++] = blocked ? DONE : WAITING;
    } else {
      states[rows++] = oldStates[old];
      oldStates[old] = CLAIMED;
    }
  }

  /**
   * Finds the matches as the facts now are.
   *
   * @param isAfresh whether a fact that it reads without matching it has changed
   * @param isBlocked whether a {@code no-loop} rule looks at what it has just done itself
   */
  final void look(long now, boolean isAfresh, boolean isBlocked) throws Exception {
    oldRows = rows;
    if (rows > 0) {
      Object[] spareCells = oldCells;
      byte[] spareStates = oldStates;
      oldCells = cells;
      oldStates = states;
      cells = spareCells;
      states = spareStates;
    }
    rows = 0;
    cursor = 0;
    next = 0;
    afresh = isAfresh;
    blocked = isBlocked;
    search();
    since = now;
  }

  /** Takes all matches up to now as fired, and tells whether that needs a look first. */
  final boolean forgetsUnseen(long now) {
    if (!remembers) {
      since = now;
      rows = 0;
    }
    return !remembers;
  }

  final void dropWaiting() {
    for (; next < rows; next++) {
      states[next] = states[next] == WAITING ? DONE : states[next];
    }
  }

  final void clear() {
    rows = 0;
    next = 0;
  }

  final boolean hasRows() {
    return rows > 0;
  }

  /**
   * Takes the first waiting match whose facts are all still there, if there is one.
   *
   * @param justLooked whether no rule has fired since the last look, so that no fact can have gone
   */
  final boolean take(boolean justLooked) {
    while (next < rows) {
      int row = next++;
      if (states[row] == WAITING) {
        states[row] = DONE;
        firing = row * width;
        if (justLooked || isWhole()) {
          return true;
        }
      }
    }
    return false;
  }

  final boolean mayHaveMore() {
    return next < rows;
  }

  final void fireTaken() throws Exception {
    fire(firing);
  }

  /** The facts and values of the match that was taken. */
  final List<Object> matched() {
    return IntStream.range(0, width)
        .filter(at -> kinds[at] != Cell.INDEX && kinds[at] != Cell.INPUTS)
        .mapToObj(
            at -> cells[firing + at] instanceof Handle handle ? handle.fact : cells[firing + at])
        .toList();
  }

  private boolean isWhole() {
    for (int at = 0; at < headWidth; at++) {
      if (cells[firing + at] instanceof Handle handle && !handle.isValid()) {
        return false;
      }
    }
    return true;
  }

  /**
   * The old row that is like the one being written. Rows mostly keep their order, so it goes on
   * from the last.
   */
  private int find(int length, boolean isHead, boolean askedAgain) {
    for (int tried = 0; tried < oldRows; tried++) {
      int row = cursor;
      cursor = row + 1 == oldRows ? 0 : row + 1;
      if ((oldStates[row] == HEAD) == isHead
          && oldStates[row] != CLAIMED
          && isLike(row * width, length, askedAgain)) {
        return row;
      }
    }
    return -1;
  }

  private boolean isLike(int old, int length, boolean askedAgain) {
    int own = rows * width;
    for (int at = 0; at < length; at++) {
      // Drools keeps what from gave until it has cause to ask again, and then goes by equality.
      boolean byItem = askedAgain || at >= headWidth;
      Cell kind = kinds[at];
      boolean counts = kind == Cell.FACT || kind == (byItem ? Cell.ITEM : Cell.INDEX);
      if (counts && !cells[own + at].equals(oldCells[old + at])) {
        return false;
      }
    }
    return true;
  }

  private boolean inputsDiffer(int old) {
    for (int at = 0; at < headWidth; at++) {
      if (kinds[at] == Cell.INPUTS) {
        Inputs now = (Inputs) cells[rows * width + at];
        Inputs before = (Inputs) oldCells[old * width + at];
        if (now.isTouched(since)
            || before.isTouched(since)
            || (!afresh && !now.hasFactsOf(before))) {
          return true;
        }
      }
    }
    return false;
  }
}
