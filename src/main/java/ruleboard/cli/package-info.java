/** The command line. */
@NullMarked
package ruleboard.cli;

import org.jspecify.annotations.NullMarked;
