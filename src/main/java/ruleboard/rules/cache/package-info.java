/** Keeps the classes that rules were compiled to, from one command to the next. */
@NullMarked
package ruleboard.rules.cache;

import org.jspecify.annotations.NullMarked;
