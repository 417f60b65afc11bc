/** The game, the checks and the playtest that follow the open board. */
@NullMarked
package ruleboard.studio.play;

import org.jspecify.annotations.NullMarked;
