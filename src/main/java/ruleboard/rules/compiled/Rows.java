package ruleboard.rules.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The matches of one rule. Generated code finds them all anew at each look, in the order in which
 * they fire, and this tells which are waiting: those with a fact that was touched since the last
 * look, and those that were not there then.
 */
public final class Rows {
  private static final byte WAITING = 0;
  private static final byte DONE = 1;

  /** No match itself, but all that comes before the rule's tail. Its matches follow it. */
  private static final byte HEAD = 2;

  /** An old row that a new one has taken the place of. */
  private static final byte CLAIMED = 3;

  /** The rows of this look, one after another. */
  public Object[] cells = {};

  private final Cell[] kinds;
  private final int width;
  private final int headWidth;
  private final boolean remembers;
  private final boolean accumulates;
  private long since;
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

  Rows(FiringPlan plan) {
    kinds = plan.cells().toArray(Cell[]::new);
    width = kinds.length;
    headWidth = plan.head();
    remembers = plan.remembers();
    accumulates = plan.cells().contains(Cell.INPUTS);
  }

  /**
   * Begins the rows of a new look.
   *
   * @param lastLook the time of the look before
   * @param keepsOld whether the rows of that look count
   * @param isAfresh whether a fact that it reads without matching it has changed
   * @param isBlocked whether a {@code no-loop} rule looks at what it has just done itself
   */
  public void open(long lastLook, boolean keepsOld, boolean isAfresh, boolean isBlocked) {
    oldRows = keepsOld ? rows : 0;
    if (oldRows > 0) {
      Object[] spareCells = oldCells;
      byte[] spareStates = oldStates;
      oldCells = cells;
      oldStates = states;
      cells = spareCells;
      states = spareStates;
    }
    since = lastLook;
    rows = 0;
    cursor = 0;
    next = 0;
    afresh = isAfresh;
    blocked = isBlocked;
  }

  /** Where the next row begins. */
  public int row() {
    if (rows == states.length) {
      states = Arrays.copyOf(states, 2 * rows + 2);
      cells = Arrays.copyOf(cells, states.length * width);
    }
    return rows * width;
  }

  /** Ends the row of a rule that has no tail. */
  public void match(boolean touched) {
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
  public boolean head(boolean touched) {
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
  public void tail() {
    int old = headIsNew && !blocked ? -1 : find(width, false, afresh || headIsNew);
    if (old < 0) {
      states[rows++] = blocked ? DONE : WAITING;
    } else {
      states[rows++] = oldStates[old];
      oldStates[old] = CLAIMED;
    }
  }

  public void dropWaiting() {
    for (; next < rows; next++) {
      states[next] = states[next] == WAITING ? DONE : states[next];
    }
  }

  public void clear() {
    if (rows > 0) {
      rows = 0;
      next = 0;
    }
  }

  public boolean isEmpty() {
    return rows == 0;
  }

  /** Takes the first waiting match whose facts are all still there: where its row begins, or -1. */
  public int take() {
    while (next < rows) {
      int row = next++;
      if (states[row] == WAITING) {
        states[row] = DONE;
        firing = row * width;
        if (isWhole()) {
          return firing;
        }
      }
    }
    return -1;
  }

  public boolean mayHaveMore() {
    return next < rows;
  }

  /** The facts and values of the match that was taken. */
  List<Object> matched() {
    List<Object> matched = new ArrayList<>(width);
    for (int at = 0; at < width; at++) {
      if (kinds[at] != Cell.INDEX && kinds[at] != Cell.INPUTS) {
        matched.add(cells[firing + at] instanceof Handle handle ? handle.fact : cells[firing + at]);
      }
    }
    return matched;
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
    // Drools keeps what from gave until it has cause to ask again, and then goes by equality.
    if (askedAgain || !accumulates) {
      return find(length, isHead, !askedAgain, askedAgain);
    }
    // Gathered facts are sorted anew between phases, so the same item may have another index.
    int old = find(length, isHead, true, true);
    old = old < 0 ? find(length, isHead, false, true) : old;
    return old < 0 ? find(length, isHead, true, false) : old;
  }

  private int find(int length, boolean isHead, boolean byIndex, boolean byItem) {
    for (int tried = 0; tried < oldRows; tried++) {
      int row = cursor;
      cursor = row + 1 == oldRows ? 0 : row + 1;
      if ((oldStates[row] == HEAD) == isHead
          && oldStates[row] != CLAIMED
          && isLike(row * width, length, byIndex, byItem)) {
        return row;
      }
    }
    return -1;
  }

  private boolean isLike(int old, int length, boolean byIndex, boolean byItem) {
    int own = rows * width;
    for (int at = 0; at < length; at++) {
      Cell kind = kinds[at];
      boolean counts =
          kind == Cell.FACT
              || (kind == Cell.ITEM && (byItem || at >= headWidth))
              || (kind == Cell.INDEX && byIndex && at < headWidth);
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
