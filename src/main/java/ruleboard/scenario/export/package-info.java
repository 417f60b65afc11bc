/** Writing games as scenarios. */
@NullMarked
package ruleboard.scenario.export;

import org.jspecify.annotations.NullMarked;
