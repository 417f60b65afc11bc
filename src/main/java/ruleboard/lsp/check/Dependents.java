package ruleboard.lsp.check;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.Strings;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.formats.Origin;
import ruleboard.lsp.project.Document;

/**
 * Finds what a change may break. It goes by the names that files mention, so it errs towards more.
 */
final class Dependents {
  private Dependents() {}

  static Set<Path> of(Path changed, List<Document> documents) {
    Set<Path> found = new LinkedHashSet<>();
    Deque<Path> unsearched = new ArrayDeque<>(List.of(changed));
    while (!unsearched.isEmpty()) {
      Path unit = unsearched.remove();
      documents.stream()
          .filter(document -> mayUse(document, unit))
          .map(Document::unit)
          .filter(other -> !other.equals(changed) && found.add(other))
          .filter(other -> !CheckTargets.isFeature(other))
          .forEach(unsearched::add);
    }
    return found;
  }

  private static boolean mayUse(Document document, Path unit) {
    if (CheckTargets.isFeature(unit)) {
      return document.kind() == Document.Kind.FEATURE
          && document.path().startsWith(unit.resolveSibling(""));
    }
    return document.path().startsWith(unit)
        || (document.kind() != Document.Kind.RULES
            && Strings.CI.contains(document.text(), Origin.stem(unit.toString())));
  }
}
