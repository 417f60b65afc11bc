/** Games in which marks are placed on squares, and stay. */
@NullMarked
package ruleboard.kits.marks;

import org.jspecify.annotations.NullMarked;
