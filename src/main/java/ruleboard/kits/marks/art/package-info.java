/** Marks as text and as SVG. */
@NullMarked
package ruleboard.kits.marks.art;

import org.jspecify.annotations.NullMarked;
