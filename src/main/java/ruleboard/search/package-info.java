/** Counting and solving, for any game. */
@NullMarked
package ruleboard.search;

import org.jspecify.annotations.NullMarked;
