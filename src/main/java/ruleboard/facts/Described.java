package ruleboard.facts;

import java.util.Map;

/** A fact that can change. Its {@code toString} names it, and a trace compares its fields. */
public interface Described {
  /** The values that can change, in the game's words and in a fixed order. */
  Map<String, Object> describe();
}
