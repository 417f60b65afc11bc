/** Reading and writing the three board formats. */
@NullMarked
package ruleboard.formats;

import org.jspecify.annotations.NullMarked;
