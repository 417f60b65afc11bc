package ruleboard.lsp.project;

import java.nio.file.Path;
import java.util.regex.Pattern;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.text.SourceText;

/** A file's text as the editor has it, or else as it is saved. */
public record Document(Path path, SourceText source) {
  private static final Pattern BOARD_KEY =
      Pattern.compile("(?im)^[{\"']*(game|grid|boards)[\"']?\\s*:");
  private static final Pattern SAVED_GAME = Pattern.compile("(?m)^choices:");

  /** What a file is to Ruleboard. */
  public enum Kind {
    RULES,
    MANIFEST,
    BOARD,
    FEATURE,
    /** YAML with too little in it to tell. It gets help, and no complaints. */
    PERHAPS_BOARD,
    OTHER
  }

  public static Document of(Path path, String text) {
    return new Document(path, new SourceText(path.toString(), text));
  }

  /** One that cannot be read is empty, and whoever checks it says why. */
  public static Document read(Path path) {
    return of(path, CheckTargets.textOf(path));
  }

  public String text() {
    return source.text();
  }

  public Path folder() {
    return path.resolveSibling("");
  }

  public Kind kind() {
    if (CheckTargets.isRules(path)) {
      return path.endsWith(CheckTargets.MANIFEST) ? Kind.MANIFEST : Kind.RULES;
    }
    if (CheckTargets.isFeature(path)) {
      return Kind.FEATURE;
    }
    if (!path.toString().matches("(?is).*\\.ya?ml") || SAVED_GAME.matcher(text()).find()) {
      return Kind.OTHER;
    }
    if (BOARD_KEY.matcher(text()).find()) {
      return Kind.BOARD;
    }
    return text().lines().filter(line -> !line.isBlank() && !line.startsWith("#")).count() <= 2
        ? Kind.PERHAPS_BOARD
        : Kind.OTHER;
  }

  /** What is checked when it changes: its pack, or else itself. */
  public Path unit() {
    return CheckTargets.isRules(path) ? CheckTargets.packOf(path) : path;
  }
}
