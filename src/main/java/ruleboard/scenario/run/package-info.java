/** Running feature files with Cucumber. */
@NullMarked
package ruleboard.scenario.run;

import org.jspecify.annotations.NullMarked;
