/** The layouts that a search may give a course. */
@NullMarked
package ruleboard.kits.robots.tune;

import org.jspecify.annotations.NullMarked;
