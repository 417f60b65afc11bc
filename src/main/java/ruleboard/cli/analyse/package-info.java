/** The commands that count, solve and playtest. */
@NullMarked
package ruleboard.cli.analyse;

import org.jspecify.annotations.NullMarked;
