/** The facts of games of marks, as rule authors see them. */
@NullMarked
package ruleboard.facts.marks;

import org.jspecify.annotations.NullMarked;
