/** Bots, counting, solving, course checks and playtests. All learn by firing the rules. */
@NullMarked
package ruleboard.analysis;

import org.jspecify.annotations.NullMarked;
