/** Gherkin steps in four languages, and the runner that plays them with Cucumber. */
@NullMarked
package ruleboard.scenario;

import org.jspecify.annotations.NullMarked;
