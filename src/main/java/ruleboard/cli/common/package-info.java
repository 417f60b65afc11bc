/** What the commands share. */
@NullMarked
package ruleboard.cli.common;

import org.jspecify.annotations.NullMarked;
