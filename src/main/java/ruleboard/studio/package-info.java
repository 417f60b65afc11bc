/** The workbench page: a loopback server, and a child process that runs the rules for it. */
@NullMarked
package ruleboard.studio;

import org.jspecify.annotations.NullMarked;
