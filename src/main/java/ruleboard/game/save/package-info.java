/** Recorded games, and their files. */
@NullMarked
package ruleboard.game.save;

import org.jspecify.annotations.NullMarked;
