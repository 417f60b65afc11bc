/** The seam behind which everything stands that knows one kind of game. */
@NullMarked
package ruleboard.kit;

import org.jspecify.annotations.NullMarked;
