package ruleboard.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an editor holds of some files. Whoever reads one of them in this process gets that, so the
 * editor's checks need no readers of their own.
 */
public final class UnsavedText {
  private static volatile Map<Path, String> texts = Map.of();

  private UnsavedText() {}

  /** Takes texts with {@code \n} line ends, by their absolute paths. */
  public static void set(Map<Path, String> byPath) {
    texts = Map.copyOf(byPath);
  }

  static Optional<String> of(Path file) {
    return texts.isEmpty()
        ? Optional.empty()
        : Optional.ofNullable(texts.get(file.toAbsolutePath().normalize()));
  }

  /** Whether a file or a folder is there, if only in the editor. */
  public static boolean exists(Path path) {
    return Files.exists(path) || of(path).isPresent();
  }

  /** The entries of a folder, with the files that have yet to be saved there. */
  public static List<Path> entriesOf(Path folder) throws IOException {
    Path whole = folder.toAbsolutePath().normalize();
    Stream<Path> unsaved =
        texts.keySet().stream()
            .filter(file -> whole.equals(file.getParent()))
            .map(file -> folder.resolve(file.getFileName()));
    try (Stream<Path> saved = Files.list(folder)) {
      return Stream.concat(saved, unsaved).distinct().sorted().toList();
    } catch (UncheckedIOException error) {
      throw error.getCause();
    }
  }
}
