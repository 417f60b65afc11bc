package ruleboard.cli.analyse;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import ruleboard.analysis.tune.Logbook;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

/** The file beside a search's board from which the search goes on, should it be stopped. */
final class ProgressFile {
  private static final FileKind KIND =
      FileKind.beginning("log of a search", Pattern.quote(Logbook.HEADING));

  private final Path path;
  private final Logbook book;

  ProgressFile(Path board) {
    path = Path.of(board + ".progress");
    // A pipe or a device has nothing beside it.
    boolean isKept = Files.isRegularFile(board) || !Files.exists(board);
    if (isKept) {
      OutputFile.check(path, KIND);
    }
    book =
        new Logbook(
            Files.exists(path) ? TextFile.read(path, path.toString()) : "",
            text -> {
              if (isKept) {
                OutputFile.write(path, KIND, text);
              }
            });
  }

  Logbook book(PrintWriter err) {
    if (!book.isEmpty()) {
      err.println("Going on from " + path + ".");
    }
    return book;
  }

  void end(boolean isStopped) {
    if (isStopped) {
      book.save();
    } else if (Files.exists(path)) {
      OutputFile.open(path, KIND).delete();
    }
  }
}
