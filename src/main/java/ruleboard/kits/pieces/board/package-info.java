/** Reads and writes boards of pieces. */
@NullMarked
package ruleboard.kits.pieces.board;

import org.jspecify.annotations.NullMarked;
