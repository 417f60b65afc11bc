package ruleboard.cli.design;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.UnreadableFileException;
import ruleboard.pack.RuleOptions;
import ruleboard.text.TextFile;

/** Sorts what {@code check} was given into packs and boards, looking into folders. */
final class CheckTargets {
  static final String MANIFEST = "pack.yaml";
  private static final int DEEPEST = 8;
  private static final Pattern BOARD_KEY =
      Pattern.compile("(?im)^[\\s{]*[\"']?(game|grid|size|boards)[\"']?\\s*:");
  private static final Pattern SAVED_GAME = Pattern.compile("(?m)^choices:");
  private static final Pattern TILE_GRID = Pattern.compile("\\A\\s*\\d+\\s+\\d+\\s+\\d+;");

  private final Set<Path> packs = new LinkedHashSet<>();
  private final Set<String> boards = new LinkedHashSet<>();

  CheckTargets(List<String> typed) {
    for (String name : typed) {
      Path path = TextFile.path(name);
      Path folder = path.getParent() == null ? Path.of(".") : path.getParent();
      if (!name.isEmpty() && Files.isDirectory(path)) {
        if (!search(path, 0)) {
          throw new UnreadableFileException(name, "this folder holds no board and no pack");
        }
      } else if (name.endsWith(".feature")) {
        throw new UnreadableFileException(
            name, "a feature is checked by running it: ruleboard test " + name);
      } else if (isRules(path)) {
        // One file of a pack cannot be compiled without the rest.
        packs.add(Files.exists(path) && Files.exists(folder.resolve(MANIFEST)) ? folder : path);
      } else {
        boards.add(name);
      }
    }
  }

  Set<Path> packs() {
    return packs;
  }

  Set<String> boards() {
    return boards;
  }

  /** Lets a board find a pack that it names, if that is being checked with it. */
  RuleOptions optionsFor(String board, RuleOptions given) {
    RuleOptions options = given;
    String text = packs.isEmpty() ? "" : textOf(TextFile.path(board));
    for (Path pack : packs) {
      String name =
          String.valueOf(pack.toAbsolutePath().normalize().getFileName())
              .replaceFirst("(?i)\\.drl$", "");
      Pattern named =
          Pattern.compile(
              "(?i)rules[\"']?\\s*:[^:]*(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])");
      if (named.matcher(text).find()) {
        options = options.withPack(pack.toString());
      }
    }
    return options;
  }

  /** A file's text, or none if it cannot be read, which whoever opens it next will report. */
  static String textOf(Path file) {
    try {
      return TextFile.read(file, file.toString());
    } catch (BadInputException unreadable) {
      return "";
    }
  }

  static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException error) {
      throw new UnreadableFileException(folder.toString(), "this folder cannot be read");
    }
  }

  static boolean isRules(Path file) {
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
      } else if (!isRules(entry) && looksLikeBoard(entry)) {
        boards.add(entry.toString());
        found = true;
      }
    }
    return found;
  }

  private static boolean looksLikeBoard(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.endsWith(".yaml") || name.endsWith(".yml")) {
      String text = textOf(file);
      return text.isEmpty() || (BOARD_KEY.matcher(text).find() && !SAVED_GAME.matcher(text).find());
    }
    return name.endsWith(".tmx")
        || (name.endsWith(".txt") && TILE_GRID.matcher(textOf(file)).find());
  }
}
