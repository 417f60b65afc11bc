/** What the parts of the studio share. */
@NullMarked
package ruleboard.studio.common;

import org.jspecify.annotations.NullMarked;
