/** What can be found wrong with a board or its rules, for any game. */
@NullMarked
package ruleboard.analysis.check;

import org.jspecify.annotations.NullMarked;
