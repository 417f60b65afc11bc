package ruleboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.facts.pieces.Plan;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

/** The pages for designers show what the product does. */
class DesignerDocsTest {
  private static final Path DESIGNERS = Path.of("docs/designers.md");
  private static final Path FORMATS = Path.of("docs/formats.md");
  private static final String EXAMPLE = "small-works.yaml";

  @TempDir Path folder;

  private static List<String> blocks(Path page, String language) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(Files.readString(page))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  private static String startingWith(List<String> blocks, String start) {
    return blocks.stream().filter(block -> block.startsWith(start)).findFirst().orElseThrow();
  }

  @BeforeEach
  void saveTheExample() throws IOException {
    Files.writeString(folder.resolve(EXAMPLE), blocks(DESIGNERS, "yaml").get(0));
  }

  @ParameterizedTest
  @CsvSource({
    "foundry-run, course.svg",
    "hazard-hall, hazard-hall.svg",
    EXAMPLE + ", small-works.svg"
  })
  void aPictureIsWhatRenderGives(String board, String picture) {
    Path fresh = folder.resolve(picture);
    Cli.run("render", board.equals(EXAMPLE) ? folder.resolve(board) : board, "-o", fresh);

    assertThat(Path.of("docs/images", picture))
        .as("redraw it with: ./ruleboard render %s -o docs/images/%s", board, picture)
        .usingCharset(UTF_8)
        .hasSameTextualContentAs(fresh, UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "render"})
  void theOutputShownIsWhatTheCommandPrints(String command) throws IOException {
    String prompt = "$ ./ruleboard " + command + " " + EXAMPLE + "\n";
    Cli run = Cli.run(command, folder.resolve(EXAMPLE));

    assertThat(run.err()).isEmpty();
    assertThat(startingWith(blocks(DESIGNERS, "console"), prompt))
        .isEqualToNormalizingNewlines(prompt + run.out().replace(folder + File.separator, ""));
  }

  @Test
  void everyBoardInTheReferenceLoadsWithNoWarning() throws IOException {
    assertThat(blocks(FORMATS, "yaml"))
        .filteredOn(yaml -> !yaml.startsWith("# my-tiles.yaml"))
        .isNotEmpty()
        .map(
            yaml -> Boards.parse(yaml, Location.of("example"), Path.of("boards"), RuleOptions.NONE))
        .allSatisfy(file -> assertThat(file.warnings()).isEmpty());
  }

  @Test
  void theExamplesOfImportedFormatsImport() throws IOException {
    Path grid =
        Files.writeString(folder.resolve("a.txt"), startingWith(blocks(FORMATS, "text"), "3 2"));
    Path tiles =
        Files.writeString(
            folder.resolve("t.yaml"), startingWith(blocks(FORMATS, "yaml"), "# my-tiles"));
    Path map =
        Files.writeString(
            folder.resolve("a.tmx"),
            "<map width='3' height='1'><layer><data encoding='csv'>48,56,97</data></layer></map>");

    assertThat(Cli.run("import", grid).out()).contains("flags: [a1]", "{at: c1, fires: west}");
    assertThat(Cli.run("import", map, "--tiles", tiles).out())
        .contains("{at: b1, fires: south, beams: 2}");
  }

  @Test
  void everyShippedBoardIsListedWithItsSize() {
    for (String name : Boards.shippedNames()) {
      Board board = Boards.read(name, RuleOptions.NONE).board();
      int columns = board.shape() instanceof Plan plan ? plan.columns(board).size() : board.width();
      String size = board.squares().isEmpty() ? "none" : columns + "x" + board.height();
      assertThat(DESIGNERS).content(UTF_8).contains("| `" + name + "` | " + size + " |");
    }
  }
}
