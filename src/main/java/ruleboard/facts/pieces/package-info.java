/** The facts and the geometry of games of pieces. */
@NullMarked
package ruleboard.facts.pieces;

import org.jspecify.annotations.NullMarked;
