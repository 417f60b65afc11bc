/** The Gherkin steps of games of robots. */
@NullMarked
package ruleboard.kits.robots.steps;

import org.jspecify.annotations.NullMarked;
