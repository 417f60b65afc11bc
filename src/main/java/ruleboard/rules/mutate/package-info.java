/** Makes small mistakes in DRL, for scenarios to catch. */
@NullMarked
package ruleboard.rules.mutate;

import org.jspecify.annotations.NullMarked;
