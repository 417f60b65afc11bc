/** The facts of RoboRally, as rule authors see them. */
@NullMarked
package ruleboard.facts.robots;

import org.jspecify.annotations.NullMarked;
