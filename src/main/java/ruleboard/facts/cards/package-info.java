/** Cards, dice and the piles in which they lie, for a game of any kit. */
@NullMarked
package ruleboard.facts.cards;

import org.jspecify.annotations.NullMarked;
