/** The playtest report as one HTML page. */
@NullMarked
package ruleboard.picture.report;

import org.jspecify.annotations.NullMarked;
