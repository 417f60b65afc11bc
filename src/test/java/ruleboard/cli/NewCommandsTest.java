package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.board.Board;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

class NewCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"roborally, 8x8", "roborally, 12x16", "roborally, 5x5", "lines, 4x3", "othello, 6x6"})
  void aNewBoardHasItsSizePassesCheckAndPlays(String game, String size) {
    Path file = folder.resolve("mine.yaml");
    Cli.run("new", "board", folder.resolve("mine"), "--game", game, "--size", size);

    Board board = Boards.read(file.toString(), RuleOptions.NONE).board();
    assertThat(board).hasToString("mine (%s, %s)", game, size);
    Cli check = Cli.run("check", file, "--json");
    assertThat(check.json().get("errors")).isEmpty();
    assertThat(check.json().get("warnings")).isEmpty();
    Cli play = Cli.run("play", file, "--players", "random,random", "--seed", 1, "--json");
    assertThat(play.json().get("turns").asInt()).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"roborally", "lines"})
  void aNewPackPassesCheckAndItsElementIsDrawn(String game) throws IOException {
    Path pack = folder.resolve("spikes");
    Cli.run("new", "rules", pack, "--game", game);
    Path board =
        Files.writeString(
            folder.resolve("a.yaml"),
            "game: " + game + "\nsize: 3x3\nelements: [{type: spikes, at: b2}]");

    assertThat(Cli.run("check", pack).status()).isZero();
    assertThat(Cli.run("render", board, "--rules", pack).out()).contains("spikes");
  }

  @Test
  void nothingIsOverwritten() throws IOException {
    Path board = Files.writeString(folder.resolve("mine.yaml"), "kept");
    Path schema = Files.writeString(folder.resolve("board.schema.json"), "kept");
    Path pack = Files.createDirectory(folder.resolve("spikes"));

    assertThat(Cli.run("new", "board", board).status()).isEqualTo(2);
    assertThat(Cli.run("new", "schema", folder).out())
        .contains("pack.schema.json")
        .doesNotContain("board.schema.json");
    assertThat(Cli.run("new", "schema", folder).status()).isEqualTo(2);
    assertThat(Cli.run("new", "rules", pack).status()).isEqualTo(2);
    assertThat(Cli.run("new", "board", folder.resolve("other")).status()).isZero();
    assertThat(board).hasContent("kept");
    assertThat(schema).hasContent("kept");
    assertThat(pack).isEmptyDirectory();
  }

  @Test
  void aBadSizeOrGameWritesNothing() {
    Path name = folder.resolve("mine");

    assertThat(Cli.run("new", "board", name, "--size", "300x3").err()).contains("256x256");
    assertThat(Cli.run("new", "board", name, "--game", "line").err())
        .contains("did you mean \"lines\"?");
    assertThat(folder).isEmptyDirectory();
  }
}
