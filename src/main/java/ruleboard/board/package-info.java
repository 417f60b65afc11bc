/** Squares, directions, the immutable board, and problems with their places. */
@NullMarked
package ruleboard.board;

import org.jspecify.annotations.NullMarked;
