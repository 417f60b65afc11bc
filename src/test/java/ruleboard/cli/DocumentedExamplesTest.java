package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;

/**
 * Runs the examples of a page. A block whose first line is a comment with a path is saved there. In
 * a console block each command must succeed, and print the lines under it, in that order.
 */
class DocumentedExamplesTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\\n(.*?)^```");
  private static final Pattern FILE = Pattern.compile("\\A(?://|#) (\\S+\\.\\w+)\\n");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "docs/rule-authors.md, 6",
    "docs/playtests.md, 3",
    "docs/tuning.md, 1",
    "docs/testers.md, 4",
    "docs/pieces.md, 1",
    "docs/cards.md, 2",
    "docs/bots.md, 1",
    "docs/roborally.md, 1",
    "README.md, 1"
  })
  void examplesWork(Path page, int leastCommands) throws IOException {
    int commands = 0;
    for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
      Matcher file = FILE.matcher(block.group(2));
      if (file.find()) {
        Files.createDirectories(folder.resolve(file.group(1)).getParent());
        Files.writeString(folder.resolve(file.group(1)), block.group(2));
      } else if (block.group(1).equals("console")) {
        for (String example : block.group(2).substring(2).split("(?m)^\\$ ")) {
          run(example.lines().toList());
          commands++;
        }
      }
    }
    assertThat(commands).isGreaterThanOrEqualTo(leastCommands);
  }

  @Test
  void rulesPageNamesEveryPhaseAndSetting() throws IOException {
    String page =
        Files.readString(Path.of("docs/rule-authors.md"))
            + Files.readString(Path.of("docs/pieces.md"))
            + Files.readString(Path.of("docs/cards.md"));
    Library library = new Library(RuleOptions.NONE);
    for (Library.Shelf shelf : library.games()) {
      Rulebook rulebook = library.rulebook(shelf.game().name());
      rulebook.phases().forEach(phase -> assertThat(page).contains("| `" + phase.name() + "` |"));
      rulebook
          .settings()
          .forEach(
              (name, setting) ->
                  assertThat(page).contains("| `" + name + "` | " + setting.defaultValue() + " |"));
    }
  }

  private void run(List<String> example) {
    Object[] args =
        WORD.matcher(example.get(0))
            .results()
            .skip(1)
            .map(word -> word.group(1) == null ? word.group() : word.group(1))
            .map(
                word ->
                    Files.exists(folder.resolve(word))
                            || example.get(0).matches(".* (-o|--suggest) " + Pattern.quote(word))
                        ? folder + "/" + word
                        : word)
            .toArray();
    Cli run = Cli.run(args);
    assertThat(run.status()).as(example.get(0) + "\n" + run.out() + run.err()).isZero();
    assertThat(run.out().replace(folder + "/", ""))
        .containsSubsequence(example.subList(1, example.size()));
  }
}
