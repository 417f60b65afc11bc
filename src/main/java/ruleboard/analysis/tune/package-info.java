/** Searches for the nearest board that meets a designer's goals. */
@NullMarked
package ruleboard.analysis.tune;

import org.jspecify.annotations.NullMarked;
