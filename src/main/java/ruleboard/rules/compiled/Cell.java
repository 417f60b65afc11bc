package ruleboard.rules.compiled;

/** What one place in a match holds. */
public enum Cell {
  /** A {@link Handle}. */
  FACT,
  /** The place of the next cell's item in what {@code from} gave. */
  INDEX,
  /** What {@code from} gave. */
  ITEM,
  /** The result of an {@code accumulate}. */
  VALUE,
  /** The {@link Inputs} of that result. */
  INPUTS
}
