/** What a robot can do on a course, as the rules have shown it. */
@NullMarked
package ruleboard.analysis.robots;

import org.jspecify.annotations.NullMarked;
