package ruleboard.formats;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import ruleboard.board.TextFile;

/** The text files that lie beside this package's classes. */
final class Resources {
  private Resources() {}

  static String read(String name) {
    try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(name), name)) {
      return TextFile.read(in, name);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
