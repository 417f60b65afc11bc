package ruleboard.lsp.project;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.stream.Streams;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.board.BadInputException;
import ruleboard.pack.RuleOptions;
import ruleboard.text.UnsavedText;

/** The folders that the editor has open, whether it trusts them, and what it holds unsaved. */
public final class Project {
  private static final int DEEPEST = 8;

  /** Somebody may open their home folder. */
  private static final int MOST_ENTRIES = 20_000;

  private static final Set<String> NOT_SEARCHED = Set.of("node_modules", "target");

  private final Map<Path, Document> open = new ConcurrentHashMap<>();
  private final List<Path> roots = new CopyOnWriteArrayList<>();
  private final List<Path> trustedRoots;
  private final boolean isTrusted;
  private final RuleOptions options;

  /**
   * Trust is for these folders, and for none that is added later. With none, it is for every file.
   */
  public Project(List<Path> folders, boolean isTrusted, RuleOptions options) {
    roots.addAll(folders);
    trustedRoots = List.copyOf(folders);
    this.isTrusted = isTrusted;
    this.options = options;
  }

  public RuleOptions options() {
    return options;
  }

  public void changeFolders(List<Path> added, List<Path> removed) {
    roots.removeAll(removed);
    roots.addAll(added);
  }

  public boolean trusts(Path path) {
    return isTrusted && (trustedRoots.isEmpty() || isWithin(path, trustedRoots));
  }

  /** The trusted folders, and the rules that the server was started with. None stands for all. */
  public List<String> trusted() {
    return Stream.of(
            trustedRoots.stream(),
            options.packs().stream().map(Path::of),
            Stream.ofNullable(options.rulesDir()))
        .flatMap(paths -> paths)
        .filter(path -> !trustedRoots.isEmpty())
        .map(path -> path.toAbsolutePath().normalize().toString())
        .toList();
  }

  public boolean holds(Path path) {
    return isWithin(path, searched());
  }

  private static boolean isWithin(Path path, List<Path> folders) {
    return folders.stream().anyMatch(path.toAbsolutePath().normalize()::startsWith);
  }

  public void hold(Document document) {
    open.put(document.path(), document);
    UnsavedText.set(unsaved());
  }

  public void release(Path path) {
    open.remove(path);
    UnsavedText.set(unsaved());
  }

  public Map<Path, String> unsaved() {
    return open.values().stream().collect(Collectors.toMap(Document::path, Document::text));
  }

  public Document document(Path path) {
    return Optional.ofNullable(open.get(path)).orElseGet(() -> Document.read(path));
  }

  public boolean isOpen(Path unit) {
    return open.values().stream().anyMatch(document -> document.unit().equals(unit));
  }

  /**
   * Every board, rule file, {@code pack.yaml} and feature in the folders, and those that are open.
   */
  public List<Document> documents() {
    Set<Path> files = new TreeSet<>(open.keySet());
    searched().forEach(root -> files.addAll(filesIn(root)));
    return files.stream()
        .map(this::document)
        .filter(
            document ->
                document.kind() != Document.Kind.OTHER
                    && document.kind() != Document.Kind.PERHAPS_BOARD)
        .toList();
  }

  /** The innermost of the folders that holds a file, or else its own. */
  public Path rootOf(Path file) {
    return roots.stream()
        .filter(file::startsWith)
        .max(Comparator.comparingInt(Path::getNameCount))
        .orElse(file.resolveSibling(""));
  }

  /** Whether a file lies where sources do, and not among what a build has made. */
  public boolean isSearched(Path file) {
    return Streams.of(rootOf(file).relativize(file))
        .map(Path::toString)
        .noneMatch(name -> name.startsWith(".") || NOT_SEARCHED.contains(name));
  }

  private List<Path> searched() {
    return roots.isEmpty()
        ? open.values().stream().map(Document::folder).distinct().toList()
        : roots;
  }

  private static List<Path> filesIn(Path root) {
    List<Path> files = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    for (int seen = 0; !folders.isEmpty() && seen < MOST_ENTRIES; ) {
      for (Path entry : entriesOf(folders.remove())) {
        seen++;
        if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          Stream.of(entry)
              .filter(
                  file ->
                      file.toString().matches("(?is).*\\.(drl|ya?ml|feature)")
                          && Files.isRegularFile(file))
              .forEach(files::add);
        } else if (entry.getNameCount() - root.getNameCount() < DEEPEST
            && !NOT_SEARCHED.contains(String.valueOf(entry.getFileName()))) {
          folders.add(entry);
        }
      }
    }
    return files;
  }

  public static List<Path> entriesOf(Path folder) {
    try {
      return CheckTargets.entries(folder);
    } catch (BadInputException closed) {
      return List.of();
    }
  }
}
