/** The open board, and painting on it. */
@NullMarked
package ruleboard.studio.edit;

import org.jspecify.annotations.NullMarked;
