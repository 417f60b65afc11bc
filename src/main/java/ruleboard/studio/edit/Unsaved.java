package ruleboard.studio.edit;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.pages.Refusal;
import ruleboard.pages.Requests;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.worker.Json;

/**
 * Painting that is not saved yet, kept in a hidden file beside its board. A studio holds that file
 * while it offers or keeps a painting, so a second one on the same board leaves it alone.
 */
public final class Unsaved implements AutoCloseable {
  private static final FileKind LEFT_BEHIND = FileKind.of("unsaved painting", evenDamaged -> true);

  /** A board as painted, and as it was before, each as YAML. */
  record Painting(String base, String painted) {}

  private final Path file;
  private @Nullable OutputFile held;
  private boolean offered;
  private @Nullable Painting kept;
  private String failure = "";

  Unsaved(Path folder, String boardFile) {
    file = folder.resolve("." + boardFile + ".unsaved");
    try {
      held =
          Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
              ? OutputFile.open(file, LEFT_BEHIND)
              : null;
    } catch (BadInputException notOurs) {
      // Keeping a painting fails for the same reason, and then tells it.
      held = null;
    }
    offered = held != null;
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
      return Requests.read(offered && held != null ? held.found() : "", Painting.class);
    } catch (Refusal damaged) {
      throw new Refusal(file + " is damaged, and cannot be restored.");
    }
  }

  void keep(Painting painting) {
    offered = false;
    try {
      if (!painting.equals(kept)) {
        held = held == null ? OutputFile.open(file, FileKind.NEW) : held;
        held.write(Json.write(painting));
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
    failure = "";
    try {
      if (held != null) {
        held.delete();
      }
    } catch (BadInputException error) {
      failure = file + " cannot be removed";
    }
    held = null;
  }

  /** Leaves the file as it is, for the next studio. */
  @Override
  public void close() {
    if (held != null) {
      held.close();
    }
  }
}
