package ruleboard.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import ruleboard.cli.common.ExitStatus;

/**
 * Tells the launcher whether a command was over before Java's best compiler could pay for itself.
 * The launcher then starts the same command without it, which takes little more than half as long.
 */
final class BriefRun {
  private static final Duration BRIEF = Duration.ofMillis(4_500);

  private final long began = System.nanoTime();

  /** Leaves or removes the file that the launcher has named, and tells whether it could. */
  boolean note(int status) {
    String name = System.getProperty("ruleboard.brief");
    if (name == null || status != ExitStatus.SUCCESS) {
      return false;
    }
    try {
      if (System.nanoTime() - began < BRIEF.toNanos()) {
        Files.write(Path.of(name), new byte[0]);
      } else {
        Files.deleteIfExists(Path.of(name));
      }
      return true;
    } catch (IOException noFolder) {
      return false;
    }
  }
}
