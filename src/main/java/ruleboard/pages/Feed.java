package ruleboard.pages;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** What the page shows, in named sections. A page waits here for those that it has not seen. */
public final class Feed {
  private static final long LONGEST_WAIT_SECONDS = 20;

  /** The sections that changed, and the version to ask after next time. */
  public record News(long version, Map<String, Object> sections) {}

  private record Section(long version, Object content) {}

  private final Map<String, Section> sections = new LinkedHashMap<>();
  private long version;
  private boolean closed;

  public synchronized void publish(String name, Object content) {
    Section old = sections.get(name);
    if (old == null || !old.content().equals(content)) {
      sections.put(name, new Section(++version, content));
      notifyAll();
    }
  }

  /** Waits for something newer than a version, and gives no sections if nothing comes. */
  public News await(long seen) throws InterruptedException {
    return await(seen, () -> true);
  }

  /** The same for as long as it is wanted. After that changes, call {@link #wake}. */
  public synchronized News await(long seen, BooleanSupplier isWanted) throws InterruptedException {
    // A page that has seen more than there is knew an earlier server.
    if (seen > version) {
      return since(0);
    }
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(LONGEST_WAIT_SECONDS);
    while (!closed
        && isWanted.getAsBoolean()
        && version <= seen
        && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return since(seen);
  }

  private News since(long seen) {
    Map<String, Object> changed = new LinkedHashMap<>();
    sections.forEach(
        (name, section) -> {
          if (section.version() > seen) {
            changed.put(name, section.content());
          }
        });
    return new News(version, changed);
  }

  public synchronized void wake() {
    notifyAll();
  }

  public synchronized long version() {
    return version;
  }

  /** Lets those who wait go, so that a server can stop. */
  public synchronized void close() {
    closed = true;
    notifyAll();
  }
}
