/** Plays many games, and says no more about them than the figures support. */
@NullMarked
package ruleboard.analysis.playtest;

import org.jspecify.annotations.NullMarked;
