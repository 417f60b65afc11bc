/** Everything that knows one kind of game. No other package refers to it. */
@NullMarked
package ruleboard.kits;

import org.jspecify.annotations.NullMarked;
