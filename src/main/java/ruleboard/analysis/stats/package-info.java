/** Estimates, and how far they can be trusted. */
@NullMarked
package ruleboard.analysis.stats;

import org.jspecify.annotations.NullMarked;
