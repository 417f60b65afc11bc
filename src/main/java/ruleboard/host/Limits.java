package ruleboard.host;

import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import ruleboard.pages.Feed;

/** How much a guest may ask. What is over a limit is refused at once. */
final class Limits {
  static final int REQUEST_BYTES = 16 * 1024;
  static final int CONNECTIONS = 512;

  /** Requests a second, for a seat's link or for an address that has shown no link. */
  private static final int RATE = 200;

  private static final int WAITING_FOR_A_SEAT = 8;
  private static final int WATCHERS = 100;
  private static final int MOST_ADDRESSES = 1_000;

  private final Map<String, Integer> thisSecond = new HashMap<>();
  private final Map<String, BlockingQueue<Object>> waiting = new ConcurrentHashMap<>();
  private long second;

  void countAddress(String address) {
    count("address " + address, RATE);
  }

  void count(Viewer viewer) {
    count("link " + viewer.player(), isWatcher(viewer) ? RATE * 10 : RATE);
  }

  /**
   * Waits for a viewer's news, as one of the few that may. A page that has gone does not say so, so
   * it is the request that has waited longest that makes room.
   */
  Feed.News await(Viewer viewer, long seen) throws InterruptedException {
    Feed feed = viewer.feed();
    if (feed.version() != seen) {
      return feed.await(seen);
    }
    BlockingQueue<Object> places =
        waiting.computeIfAbsent(
            viewer.player(),
            unused -> new ArrayBlockingQueue<>(isWatcher(viewer) ? WATCHERS : WAITING_FOR_A_SEAT));
    Object place = new Object();
    while (!places.offer(place)) {
      places.poll();
      feed.wake();
    }
    try {
      Feed.News news = feed.await(seen, () -> places.contains(place));
      if (!places.contains(place)) {
        throw new HttpResponseException(
            HttpStatus.SERVICE_UNAVAILABLE.getCode(), "Too many pages have this link open.");
      }
      return news;
    } finally {
      places.remove(place);
    }
  }

  private synchronized void count(String who, int most) {
    long now = System.currentTimeMillis() / 1000;
    if (now != second || thisSecond.size() > MOST_ADDRESSES) {
      second = now;
      thisSecond.clear();
    }
    if (thisSecond.merge(who, 1, Integer::sum) > most) {
      throw new HttpResponseException(
          HttpStatus.TOO_MANY_REQUESTS.getCode(), "Too many requests; wait a second.");
    }
  }

  private static boolean isWatcher(Viewer viewer) {
    return viewer.player().equals(Viewer.WATCHER);
  }
}
