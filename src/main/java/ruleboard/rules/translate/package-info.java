/**
 * Writes the expressions and consequences of a rule as Java, which both engines call. Drools would
 * leave conditions to MVEL, whose arithmetic, brackets and comparisons are not Java's.
 */
@NullMarked
package ruleboard.rules.translate;

import org.jspecify.annotations.NullMarked;
