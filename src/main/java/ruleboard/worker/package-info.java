/** Runs rules in a process of their own, so that one that loops or exits costs only that. */
@NullMarked
package ruleboard.worker;

import org.jspecify.annotations.NullMarked;
