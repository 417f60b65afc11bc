package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.game.Games;

class PlaytestCommandTest {
  @TempDir Path folder;

  @Test
  void randomTicTacToeHasThePublishedOdds() {
    JsonNode json = playtest("tic-tac-toe", "--players", "random,random", "--games", 20_000);
    assertThat(json.at("/wins/X").asInt() / 20_000.0).isCloseTo(737 / 1260.0, within(0.01));
    assertThat(json.at("/wins/O").asInt() / 20_000.0).isCloseTo(363 / 1260.0, within(0.01));
    assertThat(json.get("draws").asInt() / 20_000.0).isCloseTo(160 / 1260.0, within(0.01));
    assertThat(json.get("steps").asDouble())
        .isCloseTo(20_000 * json.get("meanTurns").asDouble(), within(0.1));
    assertThat(json.get("verdict").toString()).contains("It is uneven", "X takes more");
  }

  @ParameterizedTest
  @CsvSource({"hazard-hall, 'bot,bot,random'", "tic-tac-toe, 'bot,random'"})
  void anyNumberOfThreadsGivesTheSameFigures(String board, String players) {
    ObjectNode one =
        (ObjectNode) playtest(board, "--players", players, "--games", 12, "--threads", 1);
    ObjectNode three =
        (ObjectNode) playtest(board, "--players", players, "--games", 12, "--threads", 3);
    assertThat(three.<JsonNode>without("seconds")).isEqualTo(one.without("seconds"));
  }

  @Test
  void playRepeatsAGameAndTellsTheSameHarm() {
    JsonNode report = playtest("crossfire", "--players", "bot,random,random", "--games", 1);
    String game =
        Cli.run(
                "play",
                "crossfire",
                "--players",
                "bot,random,random",
                "--seed",
                report.at("/examples/longest"))
            .out();
    int damage =
        Pattern.compile("takes (\\d+) damage")
            .matcher(game)
            .results()
            .mapToInt(hit -> Integer.parseInt(hit.group(1)))
            .sum();
    assertThat(game).contains("after " + report.get("meanTurns").asInt() + " rounds");
    assertThat(report.at("/damage/perGame").asInt()).isPositive().isEqualTo(damage);
    assertThat(report.at("/deaths/perGame").asLong())
        .isEqualTo(game.lines().filter(line -> line.contains("is destroyed")).count());
  }

  @Test
  void deathsAreCountedByCauseAndSquare() {
    String walled = "walls: [a1 north, a1 south, a1 west]";
    Path board =
        Games.write(
            folder.resolve("b.yaml"),
            "{game: roborally, grid: '> O .', flags: [c1], docks: [a1], " + walled + "}");
    JsonNode json = playtest(board, "--players", "random", "--games", 5);
    assertThat(json.at("/deaths/byCause")).hasToString("{\"pit\":3.0}");
    assertThat(json.at("/deaths/bySquare")).hasToString("{\"b1\":3.0}");
    assertThat(json.get("draws").asInt()).isEqualTo(5);
    assertThat(json.get("verdict").get(0).asText()).startsWith("Nobody won");
  }

  @Test
  void unfinishedGamesAreCounted() {
    JsonNode json =
        playtest("long-haul", "--games", 3, "--players", "random", "--set", "max-rounds=1");
    assertThat(json.get("unfinished").asInt()).isEqualTo(3);
    assertThat(json.get("steps").asInt()).isEqualTo(15);
  }

  @Test
  void aComparisonTellsRealDifferencesFromNone() {
    JsonNode same =
        playtest("tic-tac-toe", "--players", "random,random", "--against", "tic-tac-toe");
    assertThat(same.get("differences").findValuesAsText("real")).containsOnly("false");
    JsonNode json =
        playtest("tic-tac-toe", "--players", "random,random", "--against-rules", "misere");
    assertThat(json.at("/against/wins/O")).isEqualTo(json.at("/wins/X"));
    assertThat(json.get("differences").findValuesAsText("real"))
        .containsExactly("true", "true", "false", "false", "false");
  }

  @Test
  void thePageStandsAloneAndKeepsNamesAsText() throws IOException {
    String course =
        "{game: roborally, name: '<script>x</script>', size: 4x4, flags: [a1], docks: [c4, d4]}";
    Path board = Games.write(folder.resolve("b.yaml"), course);
    Path page = folder.resolve("p.html");
    Cli run =
        Cli.run(
            "playtest", board, "--games", 20, "--html", page, "--against-rules", "double-lasers");
    assertThat(run.out()).contains("wins of dock 1", "From A to B");
    assertThat(Files.readString(page))
        .contains("<svg", "visits a game", "could be luck")
        .doesNotContain("<script", "src=", "href=\"http", "NaN");
    Cli.run("playtest", board, "--games", 1, "--html", page);
    assertThat(Files.readString(page)).contains("&lt;script&gt;").doesNotContain("<script", "NaN");
  }

  @Test
  void aFaultNamesTheSeedThatRepeatsIt() {
    Path rule =
        Games.write(
            folder.resolve("r.drl"),
            "rule \"r\" when Line( player == \"O\" ) then chance.roll( 0 ); end");
    Cli run = Cli.run("playtest", "tic-tac-toe", "--players", "random,random", "--rules", rule);
    String seed = run.err().replaceAll("(?s).*--seed (\\d+).*", "$1");
    assertThat(run.status()).isEqualTo(2);
    assertThat(
            Cli.run(
                    "play",
                    "tic-tac-toe",
                    "--players",
                    "random,random",
                    "--rules",
                    rule,
                    "--seed",
                    seed)
                .err())
        .contains("\"r\" failed");
  }

  @Test
  void anInterruptReportsTheGamesSoFar() throws Exception {
    Path rule =
        Games.write(
            folder.resolve("r.drl"),
            "rule \"r\" when Line() then System.out.println( \"line\" ); end");
    OwnProcess child =
        OwnProcess.start(
            folder,
            "playtest",
            "tic-tac-toe",
            "--players",
            "random,random",
            "--games",
            1_000_000_000,
            "--rules",
            rule,
            "--json");
    while (child.process().isAlive() && Files.size(child.err()) < 1000) {
      Thread.sleep(50);
    }
    child.process().destroy();
    Cli run = child.finish();
    assertThat(run.json().get("games").asInt()).isBetween(100, 999_999_999);
    assertThat(run.err()).contains("Stopped after");
  }

  @ParameterizedTest
  @CsvSource({
    "--games, 0",
    "--threads, 0",
    "--players, 'human,bot'",
    "--against, first-steps",
    "--html, no/such/folder.html"
  })
  void aBadCallIsRefusedBeforeAnyGame(String option, String value) {
    Cli run = Cli.run("playtest", "tic-tac-toe", option, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
  }

  private static JsonNode playtest(Object... args) {
    return Cli.run(Stream.concat(Stream.of("playtest", "--json"), Arrays.stream(args)).toArray())
        .json();
  }
}
