/** Finding rule packs and reading their {@code pack.yaml}. */
@NullMarked
package ruleboard.pack;

import org.jspecify.annotations.NullMarked;
