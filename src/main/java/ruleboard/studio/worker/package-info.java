/** The child process that runs the rules for the studio. */
@NullMarked
package ruleboard.studio.worker;

import org.jspecify.annotations.NullMarked;
