/** The commands that make, check and test boards and rules. */
@NullMarked
package ruleboard.cli.design;

import org.jspecify.annotations.NullMarked;
