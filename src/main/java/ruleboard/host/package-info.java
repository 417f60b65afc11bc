/** A game that people play together, each from a device of their own. */
@NullMarked
package ruleboard.host;

import org.jspecify.annotations.NullMarked;
