package ruleboard.analysis.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/** Sorts what {@code check} was given into packs, boards and features, looking into folders. */
public final class CheckTargets {
  public static final String MANIFEST = "pack.yaml";
  private static final int DEEPEST = 8;
  private static final Pattern BOARD_KEY =
      Pattern.compile("(?im)^[\\s{]*[\"']?(game|grid|size|boards)[\"']?\\s*:");
  private static final Pattern SAVED_GAME = Pattern.compile("(?m)^choices:");
  private static final Pattern TILE_GRID = Pattern.compile("\\A\\s*\\d+\\s+\\d+\\s+\\d+;");

  private final Set<Path> packs = new LinkedHashSet<>();
  private final Set<String> boards = new LinkedHashSet<>();

  private final Set<Path> features = new LinkedHashSet<>();

  public CheckTargets(List<String> typed) {
    for (String name : typed) {
      Path path = TextFile.path(name);

      if (!name.isEmpty() && Files.isDirectory(path)) {
        if (!search(path, 0)) {
          throw new UnreadableFileException(name, "this folder holds no board, pack or feature");
        }
      } else if (isFeature(path)) {
        features.add(path);
      } else if (isRules(path)) {
        packs.add(packOf(path));
      } else {
        boards.add(name);
      }
    }
  }

  public Set<Path> features() {
    return features;
  }

  public Set<Path> packs() {
    return packs;
  }

  /** The one game among the packs, which the others are then likely to be for. */
  public Optional<Path> onlyGame() {
    List<Path> games = packs.stream().filter(PackHome::isGame).toList();
    return games.size() == 1 ? Optional.of(games.get(0)) : Optional.empty();
  }

  public Set<String> boards() {
    return boards;
  }

  /** Whether a pack is among those that are checked, so that the user has asked for it to run. */
  public boolean holds(Path pack) {
    Path whole = pack.toAbsolutePath().normalize();
    return packs.stream()
        .map(each -> each.toAbsolutePath().normalize())
        .anyMatch(each -> each.equals(whole) || (each.equals(whole.getParent()) && isRules(whole)));
  }

  /** One file of a pack cannot be compiled without the rest. */
  public static Path packOf(Path file) {
    Path folder = file.getParent() == null ? Path.of(".") : file.getParent();
    return UnsavedText.exists(file) && UnsavedText.exists(folder.resolve(MANIFEST)) ? folder : file;
  }

  public static boolean isFeature(Path file) {
    return String.valueOf(file.getFileName()).matches("(?is)[^.].*\\.feature");
  }

  /** A file's text, or none if it cannot be read, which whoever opens it next will report. */
  public static String textOf(Path file) {
    try {
      return TextFile.read(file, file.toString());
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  public static List<Path> entries(Path folder) {
    try {
      return UnsavedText.entriesOf(folder).stream()
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .toList();
    } catch (IOException error) {
      throw new UnreadableFileException(folder.toString(), "this folder cannot be read");
    }
  }

  public static boolean isRules(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.equals(MANIFEST) || name.toLowerCase(Locale.ROOT).endsWith(".drl");
  }

  private boolean search(Path folder, int depth) {
    List<Path> entries = entries(folder);
    boolean found = entries.stream().anyMatch(CheckTargets::isRules);
    if (found) {
      packs.add(folder);
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        found |= depth < DEEPEST && search(entry, depth + 1);
      } else if (isFeature(entry)) {
        features.add(entry);
        found = true;
      } else if (!isRules(entry) && looksLikeBoard(entry)) {
        boards.add(entry.toString());
        found = true;
      }
    }
    return found;
  }

  public static boolean looksLikeBoard(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".yaml") || name.endsWith(".yml")) {
      String text = textOf(file);
      return text.isEmpty() || (BOARD_KEY.matcher(text).find() && !SAVED_GAME.matcher(text).find());
    }
    return name.endsWith(".tmx")
        || (name.endsWith(".txt") && TILE_GRID.matcher(textOf(file)).find());
  }
}
