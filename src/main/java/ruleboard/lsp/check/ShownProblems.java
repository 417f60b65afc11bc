package ruleboard.lsp.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/**
 * The problems that stand, by the check that found them. Whoever listens is told a file's whole
 * list.
 */
public final class ShownProblems {
  /** What has found some problems. */
  enum By {
    CHECK,
    TEST,
    COVERAGE
  }

  private record Key(By by, Path unit) {}

  private final Map<Key, Map<Path, List<Problem>>> found = new LinkedHashMap<>();
  private final BiConsumer<Path, List<Problem>> listener;

  public ShownProblems(BiConsumer<Path, List<Problem>> listener) {
    this.listener = listener;
  }

  /** Takes the files that are told even if nothing is wrong with them. */
  synchronized void set(By by, Path unit, List<Problem> problems, Collection<Path> own) {
    Map<Path, List<Problem>> byFile = new LinkedHashMap<>();
    for (Problem problem : problems) {
      Path file = TextFile.path(problem.location().file()).toAbsolutePath().normalize();
      boolean isInFile = UnsavedText.exists(file) && !Files.isDirectory(file);
      Problem shown =
          isInFile
              ? problem
              : new Problem(
                  problem.severity(),
                  Location.of(unit.toString()),
                  problem.location().fileAndLine() + ": " + problem.message(),
                  "",
                  null);
      (isInFile ? Stream.of(file) : own.stream())
          .forEach(each -> byFile.computeIfAbsent(each, unused -> new ArrayList<>()).add(shown));
    }
    Set<Path> changed = new LinkedHashSet<>(own);
    changed.addAll(byFile.keySet());
    Optional.ofNullable(
            byFile.isEmpty()
                ? found.remove(new Key(by, unit))
                : found.put(new Key(by, unit), byFile))
        .ifPresent(old -> changed.addAll(old.keySet()));
    changed.forEach(this::tell);
  }

  /**
   * What others have found in a file no longer fits its lines. It is told again when its own check
   * is done.
   */
  synchronized void edited(Path file) {
    found.values().forEach(byFile -> byFile.remove(file));
  }

  public synchronized List<Problem> in(Path file) {
    Set<Object> seen = new HashSet<>();
    return found.values().stream()
        .flatMap(byFile -> byFile.getOrDefault(file, List.of()).stream())
        .filter(
            problem ->
                seen.add(
                    List.of(
                        problem.location().line(), problem.location().column(), problem.message())))
        .toList();
  }

  private void tell(Path file) {
    listener.accept(file, in(file));
  }
}
