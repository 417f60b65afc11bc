package ruleboard.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The text files that lie beside a class. */
public final class Resources {
  private Resources() {}

  public static String read(Class<?> beside, String name) {
    try (InputStream in = requireNonNull(beside.getResourceAsStream(name), name)) {
      return TextFile.read(in, name);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
