package ruleboard.lsp.assist;

import java.util.List;
import ruleboard.lsp.project.Document;

/** Knows one language. Any text will do, however unfinished. */
public interface Assistant {
  Offers at(Document document, int offset);

  List<Heading> outline(Document document);
}
