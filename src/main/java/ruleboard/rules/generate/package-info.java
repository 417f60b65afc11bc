/**
 * Writes Java from the rules that Drools has compiled, and compiles it. Only conditions are
 * translated.
 */
@NullMarked
package ruleboard.rules.generate;

import org.jspecify.annotations.NullMarked;
