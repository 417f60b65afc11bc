/** The server on loopback, and its guard. */
@NullMarked
package ruleboard.studio.http;

import org.jspecify.annotations.NullMarked;
