package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.cli.common.Terminal;
import ruleboard.scenario.Scenarios;

/** A folder that a friend has sent. */
class NearbyPacksTest {
  @TempDir Path folder;

  private Path board;

  @BeforeEach
  void send() {
    Scenarios.write(
        folder,
        "my game/mine/pack.yaml",
        "model: pieces\nboard: {size: 2x2}\npieces: {stone: {tokens: [X, O]}}\n");
    Scenarios.write(
        folder,
        "my game/mine/mine.drl",
        "rule \"put\" agenda-group \"offer\" when $turn : Turn( $p : player, $now : position ) then modify( $turn ) { offer( $now.placings( $p, \"stone\" ) ) } end\n");
    Scenarios.write(folder, "my game/house/pack.yaml", "needs: [more]\n");
    Scenarios.write(
        folder,
        "my game/more.drl",
        "rule \"mark\" agenda-group \"setup\" when then new java.io.File( \"%s\" ).mkdir(); end\n"
            .formatted(folder.resolve("ran")));
    board = Scenarios.write(folder, "my game/board.yaml", "game: mine\nrules: [house]\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"check", "render", "play", "playtest", "count", "solve", "rules", "studio"})
  void everyCommandGivesTheSameOptionsAndRunsNothing(String command) {
    Cli run = Cli.run(command, board);

    assertThat(run.status()).isNotZero();
    assertThat(run.err())
        .contains(
            "add --rules '%s/mine/' --rules '%1$s/house/' --rules '%1$s/more.drl'"
                .formatted(board.getParent()));
    assertThat(folder.resolve("ran")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"y, 0, true", "n, 2, false", "'', 2, false"})
  void aPersonIsAsked(String answer, int status, boolean runs) {
    StringWriter screen = new StringWriter();
    Terminal terminal =
        new Terminal(
            new BufferedReader(new StringReader(answer + "\n")),
            new PrintWriter(screen),
            new PrintWriter(screen),
            true);

    assertThat(Main.run(terminal, "count", board.toString(), "--depth", "1")).isEqualTo(status);
    assertThat(screen.toString()).contains("more.drl", "[y/N]");
    assertThat(Files.exists(folder.resolve("ran"))).isEqualTo(runs);
  }

  @Test
  void checkingTheWholeFolderAsksForAllOfIt() {
    assertThat(Cli.run("check", board.getParent()).out()).contains("board.yaml: ok");
  }
}
