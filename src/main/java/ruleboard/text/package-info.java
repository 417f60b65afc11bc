/** Files as people save them, the problems found in them, and text for people to read. */
@NullMarked
package ruleboard.text;

import org.jspecify.annotations.NullMarked;
