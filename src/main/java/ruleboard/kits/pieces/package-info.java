/** The kit for games of pieces that move, on squares, hexes or points. */
@NullMarked
package ruleboard.kits.pieces;

import org.jspecify.annotations.NullMarked;
