/** The Gherkin steps of games of pieces. */
@NullMarked
package ruleboard.kits.pieces.steps;

import org.jspecify.annotations.NullMarked;
