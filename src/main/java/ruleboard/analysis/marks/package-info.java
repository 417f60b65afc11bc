/** Searches over games of marks. */
@NullMarked
package ruleboard.analysis.marks;

import org.jspecify.annotations.NullMarked;
