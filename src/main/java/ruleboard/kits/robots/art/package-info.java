/** Courses as text and as SVG. */
@NullMarked
package ruleboard.kits.robots.art;

import org.jspecify.annotations.NullMarked;
