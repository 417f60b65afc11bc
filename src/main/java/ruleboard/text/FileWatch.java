package ruleboard.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tells whether files have changed, by looking at them. The JDK's watch service misses edits on
 * network drives, and on macOS reports them seconds late.
 */
public final class FileWatch {
  /** From a rules folder down to the files of a game's pack. */
  private static final int DEEPEST = 3;

  private Map<Path, String> stamps = Map.of();

  /** Whether these files, or the rule files in these folders, differ from the last look. */
  public boolean hasChanged(Collection<Path> paths) {
    Map<Path, String> now = new HashMap<>();
    for (Path path : paths) {
      now.put(path, stamp(path));
      ruleFilesIn(path).forEach(file -> now.put(file, stamp(file)));
    }
    boolean changed = !now.equals(stamps);
    stamps = now;
    return changed;
  }

  private static List<Path> ruleFilesIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().matches("(?is).*\\.(drl|ya?ml|feature|csv)"))
          .toList();
    } catch (IOException | UncheckedIOException goneMeanwhile) {
      return List.of();
    }
  }

  private static String stamp(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return file.lastModifiedTime() + " " + file.size() + " " + file.fileKey();
    } catch (IOException missing) {
      return "missing";
    }
  }
}
