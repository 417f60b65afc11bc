/** Compiling and firing the rules in Drools. */
@NullMarked
package ruleboard.rules.drools;

import org.jspecify.annotations.NullMarked;
