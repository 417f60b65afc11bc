/** YAML as a tree that knows its places, and edits that keep its comments. */
@NullMarked
package ruleboard.text.yaml;

import org.jspecify.annotations.NullMarked;
