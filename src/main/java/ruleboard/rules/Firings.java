package ruleboard.rules;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Knows which rule is at work, by its place among the rules, and stops a loop. */
public final class Firings {
  public static final int NONE = -1;

  /** No shipped phase fires a thousandth of this, but setup may fire once for each square. */
  private static final int MOST = 20_000;

  private static final int MOST_FOR_EACH_SQUARE = 4;

  /** How many of a loop's last firings are looked at, to name its rules. */
  private static final int SAMPLE = 200;

  private final int[] sample = new int[SAMPLE];

  /** By rule, whether generated code may do its work with no firing. */
  private final boolean[] deferrable;

  /** The matches that {@link #noteOnce} has had since another rule last changed a fact. */
  private final Set<List<Object>> matches = new HashSet<>();

  private int ruleOfMatches = NONE;
  private int current = NONE;
  private int left;
  private long digest;
  private @Nullable IntConsumer listener;

  /** The rules have fired too often in one phase. */
  public static final class Loop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int[] lastFired;

    Loop(int[] lastFired) {
      this.lastFired = lastFired;
    }

    public IntStream lastFired() {
      return IntStream.of(lastFired);
    }
  }

  Firings(boolean[] deferrable) {
    this.deferrable = deferrable;
  }

  /** Counts a firing that is about to happen. */
  public void note(int rule) {
    current = rule;
    if (listener != null) {
      listener.accept(rule);
    }
    digest = deferrable[rule] ? digest : 31 * digest + rule + 1;
    if (--left < SAMPLE) {
      if (left < 0) {
        throw new Loop(sample.clone());
      }
      sample[SAMPLE - 1 - left] = rule;
    }
  }

  /**
   * Stops the rule that is about to fire, if only its own change of a property has brought the
   * match back.
   */
  public void noteOnce(List<Object> match, String property) {
    if (ruleOfMatches != current) {
      forgetMatches();
      ruleOfMatches = current;
    }
    if (!matches.add(match)) {
      throw new IllegalArgumentException(
          ("it changes the %s that it tests, and so matches again; add no-loop to fire it once, "
                  + "or @watch( %1$s ) after that pattern to go on while it matches")
              .formatted(property));
    }
  }

  void noteChange() {
    if (ruleOfMatches != NONE && ruleOfMatches != current) {
      forgetMatches();
    }
  }

  private void forgetMatches() {
    ruleOfMatches = NONE;
    matches.clear();
  }

  /** The rule that is firing, or that fired last. */
  public int current() {
    return current;
  }

  /** Starts the count anew. */
  void allowFor(int squares) {
    left = MOST + MOST_FOR_EACH_SQUARE * squares;
    current = NONE;
    noteChange();
  }

  /** Sums up which rules have fired, and in what order. */
  long digest() {
    return digest;
  }

  void onFiring(IntConsumer told) {
    listener = listener == null ? told : listener.andThen(told);
  }

  void forget() {
    digest = 0;
    listener = null;
  }
}
