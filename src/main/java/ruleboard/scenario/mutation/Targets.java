package ruleboard.scenario.mutation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.pack.RuleFile;

/** The DRL files that a command names. */
final class Targets {
  private Targets() {}

  /** A folder with rules is one pack, as elsewhere. Any other stands for all the packs below it. */
  static Set<Path> of(List<Path> given) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : given) {
      List<Path> found = Files.isDirectory(path) ? rulesIn(path, 1) : List.of(path);
      found = found.isEmpty() ? rulesIn(path, Integer.MAX_VALUE) : found;
      if (!Files.exists(path) || found.isEmpty() || !isDrl(found.get(0))) {
        throw new BadInputException(
            Location.of(path.toString()),
            Files.exists(path)
                ? "there are no rules to change here: give a .drl file or a folder of them"
                : "no such file or folder");
      }
      files.addAll(found);
    }
    return files;
  }

  private static List<Path> rulesIn(Path folder, int depth) {
    try (Stream<Path> all = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Targets::isDrl)
          .filter(Files::isRegularFile)
          .map(Path::normalize)
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException error) {
      throw new BadInputException(
          Location.of(folder.toString()), "this folder cannot be read: " + error.getMessage());
    }
  }

  private static boolean isDrl(Path file) {
    return String.valueOf(file.getFileName()).matches("(?is)[^.].*\\.drl");
  }

  /** Whether the file that a rulebook has is one on disk, and not the jar's copy of that name. */
  static boolean isSame(RuleFile loaded, Path target, String text) {
    try {
      return loaded.text().equals(text) && Files.isSameFile(Path.of(loaded.name()), target);
    } catch (IOException notOnDisk) {
      return false;
    }
  }
}
