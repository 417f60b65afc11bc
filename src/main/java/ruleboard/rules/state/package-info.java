/** The one form that built-in and declared facts have between two firings. */
@NullMarked
package ruleboard.rules.state;

import org.jspecify.annotations.NullMarked;
