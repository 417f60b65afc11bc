package ruleboard.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Range;
import ruleboard.game.RuleText;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.drl.Nameables;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Project;
import ruleboard.text.UnsavedText;

/** The name of a rule where it is written. Two games may each have a rule of one name. */
record RuleName(Document document, Offers place) {
  static Optional<RuleName> at(Document document, int offset, Assistant assistant) {
    return Optional.of(assistant.at(document, offset))
        .filter(offers -> offers.namesRule() && offers.to() > offers.from())
        .map(offers -> new RuleName(document, offers));
  }

  String name() {
    return document.text().substring(place.from(), place.to());
  }

  Range range() {
    return Addresses.range(document, place.from(), place.to());
  }

  /** The file in which it is first written, if its rules are known. */
  Optional<Path> origin() {
    return place
        .rulebook()
        .flatMap(rulebook -> new Nameables(rulebook).originOf(name()))
        .map(first -> Path.of(first.file()).toAbsolutePath().normalize());
  }

  /**
   * Every mention of this rule, this one too. One whose game cannot be told is taken to mean it.
   */
  List<RuleName> mentions(Project project, Assistant assistant) {
    Optional<Path> own = origin();
    return project.documents().stream()
        .flatMap(
            other ->
                Pattern.compile(Pattern.quote(name()))
                    .matcher(other.text())
                    .results()
                    .flatMap(found -> at(other, found.start(), assistant).stream()))
        .filter(
            other ->
                other.name().equals(name())
                    && (own.isEmpty()
                        || other.place.rulebook().isEmpty()
                        || other.origin().equals(own)))
        .toList();
  }

  /** Why it cannot be renamed, if it cannot. */
  Optional<String> obstacle(Project project) {
    return origin()
        .filter(file -> !project.holds(file) || !UnsavedText.exists(file))
        .map(
            file ->
                "This rule is first written in %s, outside the open folders. Under another name, a rule here would no longer replace it."
                    .formatted(file.getFileName()));
  }

  boolean clashesWith(String other) {
    return place
        .rulebook()
        .filter(rulebook -> !other.equals(name()) && RuleText.ruleNames(rulebook).contains(other))
        .isPresent();
  }

  /** Another name as it must be written here: YAML may need quotes that this one did not. */
  String spelling(String other) {
    char before = document.text().charAt(Math.max(0, place.from() - 1));
    boolean isBare = document.kind() == Document.Kind.MANIFEST && before != '"' && before != '\'';
    return before == '\''
        ? other.replace("'", "''")
        : isBare && !other.matches("\\p{L}[\\p{L}\\p{N} '-]*") ? '"' + other + '"' : other;
  }
}
