package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.game.Games;

/** The figures are published ones; docs/playtests.md gives their sources. */
class SearchCommandsTest {
  @TempDir Path folder;

  @Test
  void ticTacToeHas255168Games() {
    JsonNode json = Cli.run("count", "tic-tac-toe", "--json").json();
    assertThat(json.get("games").asInt()).isEqualTo(255_168);
    assertThat(json.get("wins")).hasToString("{\"X\":131184,\"O\":77904}");
    assertThat(json.get("draws").asInt()).isEqualTo(46_080);
    assertThat(json.get("positions").valueStream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(5_478);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      four-in-a-row | positions | [1,7,49,238,1120,4263,16422]
      othello       | paths     | [1,4,12,56,244,1396,8200]
      """)
  void sixMovesDeep(String board, String key, String figures) {
    JsonNode json = Cli.run("count", board, "--depth", 6, "--json").json();
    assertThat(json.get(key)).hasToString(figures);
    assertThat(json.has("games")).isFalse();
  }

  @Tag("deep")
  @ParameterizedTest
  @CsvSource({"four-in-a-row, positions, 184275", "othello, paths, 390216"})
  void eightMovesDeep(String board, String key, int figure) {
    assertThat(Cli.run("count", board, "--depth", 8, "--json").json().get(key).get(8).asInt())
        .isEqualTo(figure);
  }

  @ParameterizedTest
  @CsvSource({
    "3x3, [], '', null",
    "3x3, [], a1 b1, X",
    "3x3, [], a1 a2 b1 b2 c3, O",
    "4x3, [], '', X",
    "4x3, [misere], '', O"
  })
  void perfectPlayHasItsResultAndTheBestMoveKeepsIt(
      String size, String packs, String moves, String winner) {
    Path board =
        Games.write(
            folder.resolve("b.yaml"), "{game: lines, size: %s, rules: %s}".formatted(size, packs));
    JsonNode json = Cli.run("solve", board, "--moves", moves, "--json").json();
    assertThat(json.get("winner").asText()).isEqualTo(winner);
    JsonNode next =
        Cli.run("solve", board, "--moves", moves + " " + json.get("move").asText(), "--json")
            .json();
    assertThat(next.get("winner").asText()).isEqualTo(winner);
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "solve"})
  void aSearchThatCannotBeDoneSaysWhy(String command) {
    Cli large = Cli.run(command, "gomoku", "--limit", 500);
    assertThat(large.status()).isEqualTo(2);
    assertThat(large.err()).contains("too large", "limit of 500 moves");
    assertThat(Cli.run(command, "first-steps").err()).contains("not decided");
    Path dice =
        Games.write(
            folder.resolve("dice.drl"), "rule \"r\" when Move() then chance.roll( 6 ); end");
    assertThat(Cli.run(command, "tic-tac-toe", "--rules", dice, "--limit", 500).err())
        .contains("not decided");
  }
}
