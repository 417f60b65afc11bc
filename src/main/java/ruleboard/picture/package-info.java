/** Boards and reports as text, SVG and HTML. */
@NullMarked
package ruleboard.picture;

import org.jspecify.annotations.NullMarked;
