package ruleboard.rules.probe;

import org.drools.drl.ast.descr.BaseDescr;

/**
 * Where a match stopped.
 *
 * @param part the pattern or the test
 * @param bound what had matched; for a test in a pattern that ends with its fact, and for a {@code
 *     not} with the fact in the way
 */
record Miss(Kind kind, BaseDescr part, Bound bound, int passed) {
  enum Kind {
    NO_FACT,
    NO_ITEM,
    /** An accumulate had nothing to work on, and so no value. */
    NO_VALUE,
    TEST,
    IN_THE_WAY
  }
}
