package ruleboard.rules.cache;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The classes that this process has compiled lately, by their source. After an edit of one rule,
 * only that rule's class is compiled anew.
 */
final class ClassMemo {
  private static final int MOST_SOURCES = 2_000;

  /** The least recently used comes first. */
  private static final Map<String, Map<String, byte[]>> CLASSES =
      new LinkedHashMap<>(16, 0.75f, true);

  private ClassMemo() {}

  static synchronized Optional<Map<String, byte[]>> find(String key) {
    return Optional.ofNullable(CLASSES.get(key));
  }

  static synchronized void keep(String key, Map<String, byte[]> classes) {
    CLASSES.put(key, classes);
    if (CLASSES.size() > MOST_SOURCES) {
      CLASSES.remove(CLASSES.keySet().iterator().next());
    }
  }
}
