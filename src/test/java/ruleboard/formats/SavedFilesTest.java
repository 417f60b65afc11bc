package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.board.UnreadableFileException;
import ruleboard.text.TextFile;

/** Files as people save them, and the limits. */
class SavedFilesTest {
  private static final Map<String, String> CLEAN =
      Map.of(
          "b.yaml", Samples.WALLED,
          "b.yml", Samples.PLAIN,
          "b.txt", Samples.TILE_GRID,
          "b.tmx", Samples.tiled(2, 2, Samples.layer("\n55,121,\n38,6\n")));

  @TempDir Path folder;

  static Stream<Arguments> waysToSave() {
    return Stream.of(
        way("a byte-order mark", "UTF-8", text -> "\uFEFF" + text),
        way("UTF-16, little-endian", "UTF-16LE", text -> "\uFEFF" + text.replace("\n", "\r\n")),
        way("UTF-16, big-endian", "UTF-16BE", text -> "\uFEFF" + text),
        way("Windows line ends", "UTF-8", text -> text.replace("\n", "\r\n")),
        way("old Mac line ends", "UTF-8", text -> text.replace('\n', '\r')),
        way("trailing white space", "UTF-8", text -> text.replace("\n", " \t \n")),
        way("no final newline", "UTF-8", String::stripTrailing),
        way("blank lines", "UTF-8", text -> "\n" + text.replace("\n", "\n\n")));
  }

  private static Arguments way(String name, String charset, UnaryOperator<String> change) {
    return Arguments.of(name, Charset.forName(charset), change);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("waysToSave")
  void everyFormatReadsTheSame(String way, Charset charset, UnaryOperator<String> change)
      throws IOException {
    for (Map.Entry<String, String> clean : CLEAN.entrySet()) {
      Path path = Reading.save(folder, clean.getKey(), clean.getValue());
      Board expected = Reading.file(path).board();

      Files.writeString(path, change.apply(clean.getValue()), charset);

      assertThat(Reading.file(path).board()).as(clean.getKey()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GAME: Lines\nSIZE: 7X6\nRules: [GRAVITY]\nSettings: {LINE: 4}",
        "game: lines\nsize: 7 x 6\nrules:\n  - gravity\nsettings:\n  line: \"4\"",
        "--- # first\ngame: 'lines'\nsize: 7×6\nrules: gravity\nsettings: {line: 04}\n...\n",
        "%YAML 1.2\n---\n{game: lines, size: 7x6, rules: [gravity], settings: {line: 4}, format: 1}",
        "  game:\tlines\n  size: 7x6\n  rules: [gravity]\n  settings: {<<: {line: 4}}\n  players: [X, O]"
      })
  void everySpellingOfAGameOfMarksReadsTheSame(String yaml) {
    assertThat(Reading.board(yaml))
        .isEqualTo(Reading.board("game: lines\nsize: 7x6\nrules: [gravity]\nsettings: {line: 4}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "grid: |\n  CW VV\n  o  r\nwalls: [A1 N]",
        "grid: |-\n\n     A  B\n  1  cw vv\n  2  O  R\n\nwalls: [{at: a1, side: North}]",
        "grid: |\n  # the floor\n  cw\tvv  # top row\n  O R\n  # that is all\nwalls: a1 north",
        "grid: \"cw vv\\nO R\"\nwalls: [a1 north]",
        "grid: |\n  +---+   +\n   cw   vv  # top row\n  +   +   +\n     O R\n  +   +   +",
        "grid: |\n      a   b\n    +---+   +\n  1   cw  vv\n    +   +   +\n  2   O   R\n    +   +   +"
      })
  void everySpellingOfAGridReadsTheSame(String rest) {
    assertThat(Reading.board("game: roborally\n" + rest))
        .isEqualTo(Reading.board("game: roborally\ngrid: |\n  cw vv\n  O R\nwalls: [a1 north]"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"no", "on", "1", "null", "1.0", "a", "红方", "Игрок", "😀"})
  void anyWordNamesAPlayerOrABoard(String name) {
    Board board =
        Reading.board(
            "game: lines\nname: N\nplayers: [N, Z]\ngrid: |\n  N .\n  . Z".replace("N", name));

    assertThat(board.name()).isEqualTo(name);
    assertThat(board.players()).containsExactly(name, "Z");
    assertThat(board.marks()).isEqualTo(Map.of(Square.of("a1"), name, Square.of("b2"), "Z"));
  }

  @Test
  void textInAnotherEncodingIsRefusedWhereItBreaks() throws IOException {
    Path path = folder.resolve("b.yaml");
    Files.writeString(path, "game: lines\nname: Blåbær\n", StandardCharsets.ISO_8859_1);

    assertThat(Reading.errors(path))
        .containsExactly("2:9: here is a byte that is not UTF-8; save the file as UTF-8 text");
  }

  @Test
  void aFileMayHoldOneMebibyteAndNoMore() {
    String start = "game: lines\nsize: 3x3\n";
    String full = start + "\n".repeat(TextFile.MAX_BYTES - start.length());

    assertThat(Reading.file(Reading.save(folder, "b.yaml", full)).board().width()).isEqualTo(3);
    for (String name : CLEAN.keySet()) {
      assertThat(Reading.errors(Reading.save(folder, name, full + "\n")))
          .containsExactly("1:1: the file is too large: the limit is 1 MiB");
    }
  }

  @Test
  void aliasesCountAsWhatTheyStandFor() {
    StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x]\n");
    for (int level = 1; level < 30; level++) {
      bomb.append("a%d: &a%d [%s]\n".formatted(level, level, ("*a" + (level - 1) + ",").repeat(9)));
    }

    assertThat(Reading.errors(bomb.toString()))
        .singleElement()
        .asString()
        .endsWith("too large once its aliases are expanded: the limit is 1 MiB");
  }

  @Test
  void deepNestingAndHugeGridsAreRefused() {
    assertThat(Reading.errors("game: " + "[".repeat(5000)))
        .containsExactly("1:47: this is nested more than 40 levels deep");
    assertThat(Reading.errors("game: lines\ngrid: |\n" + "  .\n".repeat(257)))
        .containsExactly(
            "2:7: the board is too large: it is 1x257, and the limit is 256x256 squares");
  }

  @Test
  void aMissingFileNamesItsNeighbour() {
    Reading.save(folder, "works.yaml", Samples.WALLED);

    assertThatThrownBy(() -> Reading.file(folder.resolve("wroks.yaml")))
        .isInstanceOf(UnreadableFileException.class)
        .hasMessageEndingWith(
            "no such file; did you mean \"" + folder.resolve("works.yaml") + "\"?");
  }
}
