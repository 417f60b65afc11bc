/** The players that are no people. They learn what a choice does by firing the rules. */
@NullMarked
package ruleboard.bots;

import org.jspecify.annotations.NullMarked;
