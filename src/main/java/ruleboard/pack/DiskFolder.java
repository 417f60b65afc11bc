package ruleboard.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/** A folder on disk, which messages show just as its path is spelt. */
record DiskFolder(Path path) implements Folder {
  @Override
  public List<String> files() {
    // A broken link counts, so that it is reported and not passed over.
    return list(entry -> Files.isRegularFile(entry) || !Files.exists(entry));
  }

  @Override
  public List<String> folders() {
    return list(Files::isDirectory);
  }

  @Override
  public Folder folder(String name) {
    return new DiskFolder(path.resolve(name));
  }

  @Override
  public String read(String file) {
    return TextFile.read(path.resolve(file), shown(file));
  }

  @Override
  public String shown(String file) {
    return path.resolve(file).toString();
  }

  private List<String> list(Predicate<Path> wanted) {
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try {
      return UnsavedText.entriesOf(path).stream()
          .filter(wanted)
          .map(entry -> String.valueOf(entry.getFileName()))
          .filter(name -> !name.startsWith("."))
          .sorted()
          .toList();
    } catch (IOException error) {
      throw new UnreadableFileException(path.toString(), "cannot read this folder");
    }
  }
}
