/** What best play gives on average, where luck or secrets leave nothing that can be forced. */
@NullMarked
package ruleboard.search.odds;

import org.jspecify.annotations.NullMarked;
