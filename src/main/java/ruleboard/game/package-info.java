/** The public API, the same for every game. */
@NullMarked
package ruleboard.game;

import org.jspecify.annotations.NullMarked;
