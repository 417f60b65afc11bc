package ruleboard.pack;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A folder of boards or rules, on disk or in the jar. One that does not exist is empty. */
public interface Folder {
  /** The shipped {@code boards} or {@code rules}. */
  static Folder shipped(String name) {
    return ShippedFolder.named(name);
  }

  /** A folder on disk, shown relative to the working directory if it lies beneath that. */
  static Folder onDisk(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    Path here = Path.of("").toAbsolutePath();
    return new DiskFolder(absolute.startsWith(here) ? here.relativize(absolute) : absolute);
  }

  /** The names of its files, sorted, without the hidden ones. */
  List<String> files();

  /** The names of its subfolders, sorted, without the hidden ones. */
  List<String> folders();

  Folder folder(String name);

  /** The text of one of its files. */
  String read(String file);

  /** The name that messages give one of its files. */
  String shown(String file);

  /** Where it is on disk, or null if it is shipped. */
  @Nullable Path path();
}
