/** Compiles, fires and traces the rules. No other package imports Drools. */
@NullMarked
package ruleboard.rules;

import org.jspecify.annotations.NullMarked;
