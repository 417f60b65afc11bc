package ruleboard.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.rules.drl.Members;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.text.Words;

/** The editor's glossary is held to the code, and the docs' tables to the glossary. */
class GlossaryTest {
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\p{Lu}\\w+)` \\|([^|]*)\\|");
  private static final Pattern NAME =
      Pattern.compile("`(?:\\p{Lu}\\w+\\.)?(\\p{Ll}\\w*)(?:\\([^`]*\\))?`");

  static Stream<Class<?>> types() {
    Library library = new Library(RuleOptions.NONE);
    return Stream.of("roborally", "lines", "hearts")
        .map(library::rulebook)
        .flatMap(
            game ->
                Stream.concat(
                    Vocabulary.of(game.kit()).typesIn(game).stream(),
                    Vocabulary.of(game.kit()).globals().values().stream()))
        .filter(type -> type != List.class)
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("types")
  void eachMemberExistsAndIsInTheManual(Class<?> type) throws IOException {
    String manual = page("rule-authors") + page("pieces") + page("cards");

    for (Glossary.Member member : Glossary.of(type).orElseThrow().members()) {
      int count = member.parameters().map(List::size).orElse(0);
      boolean exists =
          member.name().equals("new")
              ? Stream.of(type.getConstructors())
                  .anyMatch(each -> each.getParameterCount() == count)
              : member.parameters().isPresent()
                  ? Members.methods(type, member.name()).stream()
                      .anyMatch(each -> each.getParameterCount() == count)
                  : Members.propertiesOf(type).contains(member.name())
                      || member.name().equals("opening");
      assertThat(exists).as("%s has %s", type, member).isTrue();
      assertThat(member.meaning()).endsWith(".");
      String name = member.name().equals("new") ? "new " + type.getSimpleName() : member.name();
      assertThat(
              Pattern.compile(
                      "`(\\w+\\.|\\.|set)?(?i:"
                          + name
                          + ")\\b|\\( *\\$?\\w* ?"
                          + name
                          + "\\b|\\."
                          + name
                          + "\\(")
                  .matcher(manual)
                  .find())
          .as("the manual has %s.%s", type.getSimpleName(), name)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rule-authors", "pieces", "cards"})
  void eachNameInATableIsInTheGlossary(String name) throws IOException {
    List<MatchResult> rows =
        ROW.matcher(page(name))
            .results()
            .filter(row -> !row.group(1).equals("Question") || !name.equals("cards"))
            .toList();

    assertThat(rows)
        .isNotEmpty()
        .allSatisfy(
            row -> {
              List<String> known =
                  types()
                      .filter(type -> type.getSimpleName().equals(row.group(1)))
                      .flatMap(type -> Glossary.of(type).orElseThrow().members().stream())
                      .flatMap(
                          member -> Stream.of(member.name(), "set" + Words.capital(member.name())))
                      .toList();
              assertThat(
                      NAME.matcher(row.group(2).replace("the global `board`", ""))
                          .results()
                          .map(found -> found.group(1))
                          .toList())
                  .as(row.group(1))
                  .isSubsetOf(known);
            });
  }

  private static String page(String name) throws IOException {
    return Files.readString(Path.of("docs", name + ".md"));
  }
}
