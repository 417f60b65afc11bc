/** The bot for robots, and what it learns of a course by firing the rules. */
@NullMarked
package ruleboard.kits.robots.bot;

import org.jspecify.annotations.NullMarked;
