/**
 * Gherkin steps in four languages, and the runner that plays them with Cucumber.
 *
 * <p>Cucumber ignores the keyword of a step, so the Norwegian and Danish phrasings all use {@code
 * Og}, whose name is ASCII.
 */
@NullMarked
package ruleboard.scenario;

import org.jspecify.annotations.NullMarked;
