/** What the rules show to be wrong with a course. */
@NullMarked
package ruleboard.kits.robots.check;

import org.jspecify.annotations.NullMarked;
