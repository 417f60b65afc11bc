/** Finds the small mistakes in rules that no scenario would notice, and scenarios that would. */
@NullMarked
package ruleboard.scenario.mutation;

import org.jspecify.annotations.NullMarked;
