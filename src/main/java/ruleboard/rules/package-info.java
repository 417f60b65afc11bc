/** The phase loop, and the interface of the engines that fire the rules for it. */
@NullMarked
package ruleboard.rules;

import org.jspecify.annotations.NullMarked;
