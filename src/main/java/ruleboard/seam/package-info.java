/** The seam behind which everything stands that knows one kind of game. */
@NullMarked
package ruleboard.seam;

import org.jspecify.annotations.NullMarked;
