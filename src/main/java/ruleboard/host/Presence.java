package ruleboard.host;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Which players have their page open. One that is open asks for news at least every 20 seconds. */
final class Presence {
  private static final long AWAY_AFTER_MILLIS = 35_000;

  private final Map<String, Long> lastSeen = new ConcurrentHashMap<>();
  private volatile Map<String, Boolean> told = Map.of();

  /** Tells whether that player has only now come. */
  boolean see(String player, long now) {
    return lastSeen.put(player, now) == null || !told.getOrDefault(player, false);
  }

  boolean hasAnyoneCome() {
    return !lastSeen.isEmpty();
  }

  /** Whether each who has ever come is here. */
  Map<String, Boolean> tell(long now) {
    told = at(now);
    return told;
  }

  boolean hasNews(long now) {
    return !at(now).equals(told);
  }

  private Map<String, Boolean> at(long now) {
    Map<String, Boolean> here = new TreeMap<>();
    lastSeen.forEach((player, seen) -> here.put(player, now - seen < AWAY_AFTER_MILLIS));
    return here;
  }
}
