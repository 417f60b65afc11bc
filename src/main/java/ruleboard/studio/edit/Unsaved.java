package ruleboard.studio.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.studio.common.Json;
import ruleboard.studio.common.Refusal;
import ruleboard.text.TextFile;

/** Painting that is not saved yet, kept in a hidden file beside its board. */
public final class Unsaved {
  /** A board as painted, and as it was before, each as YAML. */
  record Painting(String base, String painted) {}

  private final Path file;
  private boolean offered;
  private @Nullable Painting kept;
  private String failure = "";

  Unsaved(Path folder, String boardFile) {
    file = folder.resolve("." + boardFile + ".unsaved");
    offered = Files.isRegularFile(file);
  }

  /** Whether an earlier studio left painting that has been neither restored nor discarded. */
  public boolean isOffered() {
    return offered;
  }

  /** Why painting cannot be kept, or nothing. */
  String failure() {
    return failure;
  }

  Painting read() {
    try {
      return Json.request(TextFile.read(file, file.toString()), Painting.class);
    } catch (Refusal damaged) {
      throw new Refusal(file + " is damaged, and cannot be restored.");
    }
  }

  void keep(Painting painting) {
    offered = false;
    try {
      if (!painting.equals(kept)) {
        TextFile.write(file, Json.write(painting));
      }
      kept = painting;
      failure = "";
    } catch (BadInputException unwritable) {
      failure = unwritable.problems().get(0).toString();
    }
  }

  public void discard() {
    offered = false;
    kept = null;
    try {
      Files.deleteIfExists(file);
      failure = "";
    } catch (IOException error) {
      failure = file + " cannot be removed";
    }
  }
}
