/** The engine that fires rules as generated Java, and what that Java calls. */
@NullMarked
package ruleboard.rules.compiled;

import org.jspecify.annotations.NullMarked;
