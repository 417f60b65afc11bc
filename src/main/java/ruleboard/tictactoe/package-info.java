/** Tic-tac-toe through two small classes, which are thin views of the lines rules. */
@NullMarked
package ruleboard.tictactoe;

import org.jspecify.annotations.NullMarked;
