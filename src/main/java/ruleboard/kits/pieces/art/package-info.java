/** Draws games of pieces. */
@NullMarked
package ruleboard.kits.pieces.art;

import org.jspecify.annotations.NullMarked;
