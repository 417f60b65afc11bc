package ruleboard.facts;

import java.util.Map;

/** A fact that can change. Its {@code toString} names it, and a trace compares its fields. */
public interface Described {
  /** The values that can change, in the game's words and in a fixed order. */
  Map<String, Object> describe();

  /** Whether only the fact's owner may know a field. With no owner, nobody may. */
  default boolean isSecret(String field) {
    return false;
  }

  /** The values that a trace gives when the fact is new. */
  default Map<String, Object> summary() {
    return describe();
  }
}
