/** Keeps the open board, its game, its checks and its playtest in step. */
@NullMarked
package ruleboard.studio;

import org.jspecify.annotations.NullMarked;
