package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.yaml.snakeyaml.Yaml;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.formats.edit.BoardEditor;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;

class FormatPropertiesTest {
  private static final List<String> DEBRIS =
      List.of(
          "\n",
          " ",
          "\t",
          ":",
          "-",
          "[",
          "]",
          "{",
          "}",
          ",",
          "#",
          "|",
          ">",
          "+",
          "&a ",
          "*a",
          "!",
          "\"",
          "'",
          "\\",
          "? ",
          "%",
          "---\n",
          "<<: ",
          "<",
          "/>",
          "&",
          "<!DOCTYPE ",
          "<![CDATA[",
          ";",
          "0",
          "99999999999",
          "zz9",
          "😀",
          "\u0085",
          "\u2028",
          "\u00a0",
          "\u0001",
          "\uFEFF");
  private static final String MAP =
      Samples.tiled(
          2,
          2,
          "<tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n"
              + Samples.layer("55,121,\n38,2147483702")
              + "\n<layer><data encoding=\"base64\">BQAAAAUAAAAFAAAABQAAAA==</data></layer>");
  private static final String JOINED =
      "game: roborally\nboards:\n  - {file: first-steps, at: b2, turn: 90, flags: [a1]}\n";

  private Path folder;

  @BeforeProperty
  void makeFolder() throws IOException {
    folder = Files.createTempDirectory("ruleboard");
  }

  @AfterProperty
  void removeFolder() throws IOException {
    Files.deleteIfExists(folder.resolve("damaged"));
    Files.delete(folder);
  }

  @Property(seed = "1", tries = 400)
  void writingAndReadingGivesTheSameBoard(@ForAll long seed, @ForAll("texts") String text) {
    Board board =
        new RandomBoards(seed).any().name(("n" + text).strip()).description(text.strip()).build();

    String yaml = written(board);

    assertThat(Reading.board(yaml)).as(yaml).isEqualTo(board);
    assertThat(new Yaml().<Map<String, Object>>load(yaml)).containsEntry("name", board.name());
  }

  @Property(seed = "2", tries = 300)
  void anEditReadsAsTheChangedBoard(@ForAll long seed) {
    RandomBoards boards = new RandomBoards(seed);
    BoardFile file = Reading.file(written(boards.any().build()));
    Board changed = boards.like(file.board()).build();

    String edited = BoardEditor.edit(file, changed, RuleOptions.NONE);

    assertThat(Reading.board(edited)).as(edited).isEqualTo(changed);
  }

  @Property(seed = "3", tries = 500)
  void editsLoseNoComment(@ForAll long seed, @ForAll("yaml") String sample) {
    RandomBoards boards = new RandomBoards(seed);
    String text = sample;
    for (int edit = 0; edit < 2; edit++) {
      BoardFile file = Reading.file(text);
      Board changed = boards.like(file.board()).build();

      text = BoardEditor.edit(file, changed, RuleOptions.NONE);

      assertThat(Reading.board(text)).as(text).isEqualTo(changed);
      Matcher comments = Pattern.compile("# [a-zM].*").matcher(sample);
      assertThat(text).contains(comments.results().map(found -> found.group()).toList());
    }
  }

  @Property(seed = "4", tries = 3000)
  void aDamagedFileGivesALocatedErrorOrABoard(@ForAll long seed, @ForAll("files") String sample)
      throws IOException {
    Path path = folder.resolve("damaged");
    Files.write(path, damaged(sample, new Random(seed)).getBytes(StandardCharsets.UTF_8));
    try {
      Board board = Reading.file(path).board();
      assertThat(Reading.board(written(board))).isEqualTo(board);
    } catch (BadInputException error) {
      assertThat(error.problems())
          .isNotEmpty()
          .allSatisfy(
              problem -> {
                assertThat(problem.location().file()).isEqualTo(path.toString());
                assertThat(problem.location().line()).isPositive();
                assertThat(problem.location().column()).isPositive();
                assertThat(problem.withExcerpt().lines().count()).isIn(1L, 3L);
              });
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.oneOf(
        Arbitraries.strings().ofMaxLength(20),
        Arbitraries.of(DEBRIS).list().ofMaxSize(5).map(parts -> String.join("", parts)),
        Arbitraries.of("word", "#", "no", "a:", "1,5", "-")
            .list()
            .ofMaxSize(60)
            .map(words -> String.join(" ", words)));
  }

  @Provide
  Arbitrary<String> yaml() {
    return Arbitraries.of(Samples.YAML);
  }

  @Provide
  Arbitrary<String> files() {
    return Arbitraries.oneOf(yaml(), Arbitraries.of(Samples.TILE_GRID, MAP, JOINED));
  }

  private static String written(Board board) {
    return BoardWriter.write(board, new Library(RuleOptions.NONE).rulebook(board));
  }

  private static String damaged(String sample, Random random) {
    StringBuilder text = new StringBuilder(sample);
    for (int harm = random.nextInt(3); harm >= 0 && !text.isEmpty(); harm--) {
      int from = random.nextInt(text.length());
      int to = Math.min(text.length(), from + 1 + random.nextInt(12));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(from);
        case 1 -> text.delete(from, to);
        case 2 -> text.insert(from, text.substring(from, to));
        case 3 -> text.deleteCharAt(from);
        case 4 -> text.replace(from, from + 1, DEBRIS.get(random.nextInt(DEBRIS.size())));
        default -> text.insert(from, DEBRIS.get(random.nextInt(DEBRIS.size())));
      }
    }
    return text.toString();
  }
}
