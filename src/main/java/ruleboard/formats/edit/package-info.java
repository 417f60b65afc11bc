/** Changing a board in its own file. */
@NullMarked
package ruleboard.formats.edit;

import org.jspecify.annotations.NullMarked;
