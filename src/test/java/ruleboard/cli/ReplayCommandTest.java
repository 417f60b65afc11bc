package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

class ReplayCommandTest {
  private static final String DRAW_AT_ONCE =
      "rule \"r\" when Move( at.row() == %d ) then insert( Outcome.draw() ); end";

  @TempDir Path folder;
  private Path saved;

  @BeforeEach
  void nameTheFile() {
    saved = folder.resolve("game.yaml");
  }

  @ParameterizedTest
  @CsvSource({"format-1-marks.yaml, won, O", "format-1-robots.yaml, won, 1"})
  void everySavedFormatStillOpens(String sample, String result, String winner) {
    Cli run = Cli.run("replay", Path.of("src/test/resources/saved", sample), "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().get("result").asText()).isEqualTo(result);
    assertThat(run.json().get("winner").asText()).isEqualTo(winner);
  }

  @ParameterizedTest
  @CsvSource({
    "othello, 'random,random'",
    "hazard-hall, 'bot,random,random'",
    "long-haul, 'random,random'"
  })
  void aReplayTellsTheSameGameAndMakesAScenarioThatPasses(String board, String players) {
    Cli played = Cli.run("play", board, "--players", players, "--seed", 4, "--save", saved);
    assertThat(Cli.run("replay", saved)).isEqualTo(played);
    Path feature =
        Games.write(
            folder.resolve("elsewhere/game.feature"),
            Cli.run("replay", saved, "--as-feature").out());
    assertThat(Cli.run("test", feature).out()).contains("1 passed, 0 failed");
  }

  @Test
  void aResumedGameGoesAsTheWholeOneDid() throws IOException {
    Cli.run("play", "crossfire", "--players", "bot,random", "--seed", 9, "--save", saved);
    String whole = Files.readString(saved);
    Cli.run(
        "play",
        "crossfire",
        "--players",
        "bot,random",
        "--seed",
        9,
        "--save",
        saved,
        "--moves",
        "no; no");
    assertThat(Files.readString(saved)).contains("result: unfinished");
    assertThat(Cli.run("replay", saved, "--resume").status()).isZero();
    assertThat(saved).hasContent(whole);
  }

  @Test
  void theBoardSettingsAndSwitchedOffRulesAreKept() throws IOException {
    Path board =
        Games.write(
            folder.resolve("b.yaml"),
            "{game: lines, size: 4x4, players: [\"no\", 甲], name: 'a: #b'}");
    Cli.run(
        "play",
        board,
        "--moves",
        "a4 b4 a3",
        "--rules",
        "gravity",
        "--set",
        "line=2",
        "--without",
        "lines of two players are a draw",
        "--save",
        saved);
    Files.delete(board);
    Cli run = Cli.run("replay", saved, "--json");
    assertThat(run.json().get("winner").asText()).isEqualTo("no");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void changedRulesNameTheFirstDifferenceAndLeaveTheFile() throws IOException {
    Path rule = Games.write(folder.resolve("house.drl"), DRAW_AT_ONCE.formatted(9));
    Cli.run("play", "tic-tac-toe", "--moves", "a1 b1 a2 b2", "--rules", rule, "--save", saved);
    String text = Files.readString(saved);
    assertThat(text)
        .containsPattern("house: \"?\\p{XDigit}{64}")
        .doesNotContain("Outcome", folder.toString());
    assertThat(Cli.run("replay", saved).err()).contains("add --rules " + rule);

    Games.write(rule, DRAW_AT_ONCE.formatted(8));
    assertThat(Cli.run("replay", saved, "--rules", rule).err())
        .contains("changed since it was saved: house; the game goes the same");

    Games.write(rule, DRAW_AT_ONCE.formatted(1));
    Cli run = Cli.run("replay", saved, "--rules", rule, "--resume");
    long line = text.substring(0, text.indexOf("[a2]")).lines().count();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "game.yaml:" + line + ":",
            "in move 3, result was \"still running\" and is now \"draw\"");
    assertThat(saved).hasContent(text);
  }

  @Test
  void aSavedGameOfFormatThreeOpensWithItsPiles() {
    Cli run = Cli.run("replay", "src/test/resources/saved/format-3-piles.yaml", "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().get("difference").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      format: 1      | format: 4    | upgrade Ruleboard
      seed: 7        | seed: many   | a whole number
      [human, human] | [bot, bo]    | did you mean "bot"?
      picks: [a1]    | pics: [a1]   | did you mean "picks"?
      game: lines    | game: lnes   | did you mean "lines"?
      line: 3        | line: 0      | 1 to 256
      result: unfinished | ''       | cut short
      """)
  void aDamagedFileGetsALocatedError(String part, String damaged, String message)
      throws IOException {
    Cli.run("play", "tic-tac-toe", "--moves", "a1 b1", "--seed", 7, "--save", saved);
    Files.writeString(saved, Files.readString(saved).replace(part, damaged));
    Cli run = Cli.run("replay", saved);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).containsPattern("game.yaml:\\d+:\\d+: ").contains(message);
  }

  @Test
  void aFileCutAnywhereIsRefused() throws IOException {
    Cli.run("play", "tic-tac-toe", "--moves", "a1 b1", "--save", saved);
    String text = Files.readString(saved).stripTrailing();
    for (int length = 0; length < text.length(); length += 3) {
      Files.writeString(saved, text.substring(0, length));
      Cli run = Cli.run("replay", saved);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).containsPattern("^\\S*game.yaml:\\d+:\\d+: ");
    }
  }

  @Test
  void aGameIsNeverSavedOverAnotherKindOfFile() {
    Path board = Games.write(folder.resolve("b.yaml"), "{game: lines, size: 3x3}");
    Cli run = Cli.run("play", board, "--save", board);
    assertThat(run.status()).isEqualTo(2);
    assertThat(board).hasContent("{game: lines, size: 3x3}");
    assertThat(Cli.run("replay", board).err()).contains("not a saved game but a board");
  }
}
