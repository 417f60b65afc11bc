package ruleboard.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import ruleboard.lsp.project.Document;
import ruleboard.text.SourceText;

/** Turns paths and offsets into the protocol's addresses and positions, and back. */
final class Addresses {
  /** Editors spell one address in different ways, and know a file only by their own. */
  private final Map<Path, String> spellings = new ConcurrentHashMap<>();

  /** Nothing for a text that is no file. */
  static Optional<Path> path(String uri) {
    try {
      return uri.regionMatches(true, 0, "file:", 0, "file:".length())
          ? Optional.of(
              Path.of(URI.create(URI.create(uri.replace(" ", "%20")).toASCIIString())).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  void note(Path file, String uri) {
    spellings.put(file, uri);
  }

  String uri(Path file) {
    return spellings.getOrDefault(file, file.toUri().toString());
  }

  static int offset(Document document, Position position) {
    SourceText source = document.source();
    int line = Math.max(0, Math.min(position.getLine(), source.lineCount() - 1));
    return position.getLine() >= source.lineCount()
        ? source.text().length()
        : source.lineStart(line)
            + Math.max(0, Math.min(position.getCharacter(), source.line(line).length()));
  }

  static Range range(Document document, int from, int to) {
    return new Range(position(document.source(), from), position(document.source(), to));
  }

  private static Position position(SourceText source, int offset) {
    int line = source.lineAt(offset);
    return new Position(line, offset - source.lineStart(line));
  }
}
