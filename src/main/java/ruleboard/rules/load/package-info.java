/** Puts parsed rules and their engines together. */
@NullMarked
package ruleboard.rules.load;

import org.jspecify.annotations.NullMarked;
