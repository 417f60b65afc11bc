/** Parsing, merging and linting DRL. */
@NullMarked
package ruleboard.rules.drl;

import org.jspecify.annotations.NullMarked;
