/** Playing and replaying at a terminal. */
@NullMarked
package ruleboard.cli.play;

import org.jspecify.annotations.NullMarked;
