package ruleboard.pack;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.TextFile;

/**
 * A folder on the class path.
 *
 * @param prefix its path below the shipped files' root, with a final slash
 */
record ShippedFolder(String prefix) implements Folder {
  private static final String ROOT = "ruleboard/shipped/";

  static Folder named(String name) {
    return new ShippedFolder(name + "/");
  }

  @Override
  public List<String> files() {
    return below().filter(rest -> !rest.contains("/")).toList();
  }

  @Override
  public List<String> folders() {
    return below()
        .filter(rest -> rest.contains("/"))
        .map(rest -> rest.substring(0, rest.indexOf('/')))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public Folder folder(String name) {
    return named(prefix + name);
  }

  @Override
  public String read(String file) {
    try (InputStream in = ShippedFolder.class.getResourceAsStream("/" + ROOT + shown(file))) {
      if (in == null) {
        throw new UnreadableFileException(shown(file), "no such file is shipped");
      }
      return TextFile.read(in, shown(file));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Override
  public String shown(String file) {
    return prefix + file;
  }

  @Override
  public @Nullable Path path() {
    return null;
  }

  private Stream<String> below() {
    return Index.FILES.stream()
        .filter(file -> file.startsWith(prefix))
        .map(file -> file.substring(prefix.length()))
        .filter(rest -> !rest.startsWith("."));
  }

  /** Every shipped file, listed at first need. */
  private static final class Index {
    static final List<String> FILES = list();

    private Index() {}

    private static List<String> list() {
      URL root = ShippedFolder.class.getResource("/" + ROOT);
      if (root == null) {
        return List.of();
      }
      try {
        return root.openConnection() instanceof JarURLConnection jar
            ? inJar(jar)
            : inFolder(Path.of(root.toURI()));
      } catch (IOException | URISyntaxException error) {
        throw new IllegalStateException("cannot list " + root, error);
      }
    }

    private static List<String> inJar(JarURLConnection connection) throws IOException {
      connection.setUseCaches(false);
      try (JarFile jar = connection.getJarFile()) {
        return jar.stream()
            .map(JarEntry::getName)
            .filter(name -> name.startsWith(ROOT) && !name.endsWith("/"))
            .map(name -> name.substring(ROOT.length()))
            .sorted()
            .toList();
      }
    }

    private static List<String> inFolder(Path root) throws IOException {
      try (Stream<Path> files = Files.walk(root)) {
        return files
            .filter(Files::isRegularFile)
            .map(file -> root.relativize(file).toString().replace('\\', '/'))
            .sorted()
            .toList();
      }
    }
  }
}
