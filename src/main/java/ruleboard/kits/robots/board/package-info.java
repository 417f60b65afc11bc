/** What a course adds to a board file. */
@NullMarked
package ruleboard.kits.robots.board;

import org.jspecify.annotations.NullMarked;
