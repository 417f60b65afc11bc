/** Sums of what a close look at games shows: their choices, their lead, and how each seat fares. */
@NullMarked
package ruleboard.analysis.watch;

import org.jspecify.annotations.NullMarked;
