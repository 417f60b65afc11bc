/** Counting, solving and tree search, for any game. */
@NullMarked
package ruleboard.analysis.search;

import org.jspecify.annotations.NullMarked;
