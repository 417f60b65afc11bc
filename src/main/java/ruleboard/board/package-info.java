/** Squares, directions, the immutable board and located problems. */
@NullMarked
package ruleboard.board;

import org.jspecify.annotations.NullMarked;
