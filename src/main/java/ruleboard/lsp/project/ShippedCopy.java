package ruleboard.lsp.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.pack.Folder;
import ruleboard.text.OutputFile;
import ruleboard.text.UnsavedText;

/** The jar's boards and rules as files that an editor can open. They are written at first need. */
public final class ShippedCopy implements AutoCloseable {
  private @Nullable Path root;

  /** The file that a message or a rulebook calls so. */
  public synchronized Path fileOf(String shown) {
    Path path = Path.of(shown);
    if (path.isAbsolute() || UnsavedText.exists(path)) {
      return path.toAbsolutePath().normalize();
    }
    if (root == null) {
      try {
        root = Files.createTempDirectory("ruleboard-shipped-");
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
      for (String name : List.of("boards", "rules")) {
        copy(Folder.shipped(name), root.resolve(name));
      }
    }
    return root.resolve(path).normalize();
  }

  private static void copy(Folder from, Path to) {
    OutputFile.createFolder(to);
    for (String file : from.files()) {
      OutputFile.create(to.resolve(file), from.read(file));
      to.resolve(file).toFile().setReadOnly();
    }
    from.folders().forEach(folder -> copy(from.folder(folder), to.resolve(folder)));
  }

  @Override
  public synchronized void close() {
    FileUtils.deleteQuietly(root == null ? null : root.toFile());
  }
}
