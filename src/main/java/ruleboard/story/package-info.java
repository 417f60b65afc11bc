/** The one narrator: from events to what happened, and why. The front ends only print it. */
@NullMarked
package ruleboard.story;

import org.jspecify.annotations.NullMarked;
