package ruleboard.formats;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.UnreadableFileException;
import ruleboard.pack.Folder;
import ruleboard.text.NearWord;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;
import ruleboard.text.yaml.Scalars;

/**
 * A board's file that was found: on disk, or among the shipped boards.
 *
 * @param path where it is on disk, or null if it is in the jar
 */
public record Origin(String shown, @Nullable Path path, boolean shipped) {
  private static final String YAML = ".yaml";
  private static final String IN_JAR = "boards";

  /** Finds a file relative to a folder, or else a shipped board. */
  static Origin find(String typed, Path folder) {
    Path path = folder.resolve(TextFile.path(typed));
    String shown = folder.toString().isEmpty() ? typed : tidy(path).toString();
    Origin onDisk = new Origin(shown, path, false);
    if (UnsavedText.exists(path) && !Files.isDirectory(path)) {
      return onDisk;
    }
    Optional<Origin> shipped = shippedBoard(typed);
    if (shipped.isPresent() || (!typed.isEmpty() && Files.isDirectory(path))) {
      return shipped.orElse(onDisk);
    }
    throw new UnreadableFileException(shown, whyMissing(typed, path));
  }

  public static List<String> shippedNames() {
    return shelves().stream()
        .flatMap(shelf -> shelf.files().stream())
        .filter(file -> file.endsWith(YAML))
        .map(Origin::stem)
        .distinct()
        .sorted()
        .toList();
  }

  /** The boards in the jar, whatever folder stands in for them. */
  static List<Origin> inJar() {
    Folder shelf = Folder.shipped(IN_JAR);
    return shelf.files().stream().map(file -> new Origin(shelf.shown(file), null, true)).toList();
  }

  /** A file's name without its folders and its extension. */
  public static String stem(String file) {
    String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  /** A part that this file joins. */
  Origin part(String typed) {
    if (path != null) {
      Origin part = find(typed, path.resolveSibling(""));
      return new Origin(part.shown, part.path, shipped || part.shipped);
    }
    Path inJar = Path.of(shown).resolveSibling(TextFile.path(typed)).normalize();
    return shippedBoard(typed).orElse(new Origin(inJar.toString().replace('\\', '/'), null, true));
  }

  String read() {
    if (path != null) {
      return TextFile.read(path, shown);
    }
    return Folder.shipped(IN_JAR).read(shown.replaceFirst("^" + IN_JAR + "/", ""));
  }

  /** The same for every way of naming one file. */
  String identity() {
    try {
      return path == null ? shown : path.toRealPath().toString();
    } catch (IOException noRealPath) {
      return shown;
    }
  }

  public static Optional<Origin> shippedBoard(String typed) {
    for (Folder shelf : shelves()) {
      Optional<String> file = Scalars.among(typed + YAML, shelf.files());
      if (file.isPresent()) {
        Path folder = shelf.path();
        Path path = folder == null ? null : folder.resolve(file.get());
        return Optional.of(new Origin(shelf.shown(file.get()), path, true));
      }
    }
    return Optional.empty();
  }

  private static List<Folder> shelves() {
    String own = System.getenv("RULEBOARD_BOARDS");
    return own == null || own.isEmpty()
        ? List.of(Folder.shipped(IN_JAR))
        : List.of(Folder.onDisk(TextFile.path(own)), Folder.shipped(IN_JAR));
  }

  private static String whyMissing(String typed, Path path) {
    boolean bare = !typed.contains("/") && !typed.contains("\\");
    List<String> known = new ArrayList<>(bare ? shippedNames() : List.of());
    String name = String.valueOf(path.getFileName());
    try {
      Folder.onDisk(path.resolveSibling("")).files().stream()
          .filter(file -> file.matches("(?i).*\\.(ya?ml|txt|tm[xj])") && !file.equals(name))
          .forEach(known::add);
    } catch (UnreadableFileException closedFolder) {
      return "no such file, or its folder cannot be read";
    }
    Optional<String> near =
        known.stream()
            .filter(file -> stem(file).equalsIgnoreCase(stem(name)))
            .findFirst()
            .or(() -> NearWord.to(name, known));
    boolean couldBeShipped = bare && !typed.contains(".");
    String otherwise = couldBeShipped ? "; shipped: " + String.join(", ", shippedNames()) : "";
    return (couldBeShipped ? "no such file or shipped board" : "no such file")
        + near.map(
                word -> "; did you mean \"" + typed.replaceFirst("[^/\\\\]*$", "") + word + "\"?")
            .orElse(otherwise);
  }

  private static Path tidy(Path path) {
    Path normal = path.normalize();
    return Files.exists(normal) == Files.exists(path) ? normal : path;
  }
}
