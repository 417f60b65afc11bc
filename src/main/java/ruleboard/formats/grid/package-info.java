/** The grid of tokens and walls in which a board draws its squares. */
@NullMarked
package ruleboard.formats.grid;

import org.jspecify.annotations.NullMarked;
