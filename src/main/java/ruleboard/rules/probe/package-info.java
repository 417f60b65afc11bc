/**
 * Tells how near a rule came to firing, by going through its condition at each moment of a game.
 */
@NullMarked
package ruleboard.rules.probe;

import org.jspecify.annotations.NullMarked;
