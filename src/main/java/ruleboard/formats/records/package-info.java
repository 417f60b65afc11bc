/** The files in which other programs record games. */
@NullMarked
package ruleboard.formats.records;

import org.jspecify.annotations.NullMarked;
