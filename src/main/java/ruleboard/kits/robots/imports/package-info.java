/** Courses from Tiled maps and tile-grid text. */
@NullMarked
package ruleboard.kits.robots.imports;

import org.jspecify.annotations.NullMarked;
