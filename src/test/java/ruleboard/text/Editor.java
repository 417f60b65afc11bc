package ruleboard.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Saves files as a person's editor does: whatever they hold, and whoever else has them open. */
public final class Editor {
  private Editor() {}

  public static void save(Path path, String text) {
    try {
      Path draft = Files.writeString(path.resolveSibling(".editor.swp"), text);
      Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
