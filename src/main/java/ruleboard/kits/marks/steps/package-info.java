/** The Gherkin steps of games of marks. */
@NullMarked
package ruleboard.kits.marks.steps;

import org.jspecify.annotations.NullMarked;
