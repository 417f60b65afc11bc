/** The facts that the rules of every game share. */
@NullMarked
package ruleboard.facts;

import org.jspecify.annotations.NullMarked;
