/** Games of programmed robots on a course. */
@NullMarked
package ruleboard.kits.robots;

import org.jspecify.annotations.NullMarked;
