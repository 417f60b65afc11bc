package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.cli.common.Terminal;
import ruleboard.game.Games;

/**
 * What the terminal keeps from the people at it. Whole channels are judged in {@code SecretsTest}.
 */
class TerminalSecretsTest {
  @TempDir Path folder;

  @Test
  void aSeedThatNobodyGaveIsToldOnlyOnceTheGameCannotGoOn() {
    Path file = folder.resolve("g.yaml");

    Cli paused =
        Cli.run("play", "first-lap", "--players", "human,random", "--save", file, "--json");
    Cli givenUp = Cli.run("play", "first-lap", "--players", "human,random", "--json");

    assertThat(paused.json().get("seed").isNull()).isTrue();
    assertThat(paused.err()).doesNotContain("seed");
    assertThat(givenUp.err())
        .startsWith("First lap (1 human, 2 random)")
        .contains("The seed was " + givenUp.json().get("seed"));
  }

  @Test
  void scoresThatRestOnASecretAreForNobodyWhoPlays() {
    Path gold =
        Games.write(
            folder.resolve("gold.drl"),
            """
            declare Gold @lasting @seenBy( player ) player : String amount : int end
            rule "gold" agenda-group "setup" when then insert( new Gold( "White", 777 ) ); end
            rule "gold scores" agenda-group "score" when Gold( $p : player, $n : amount ) then insert( new Score( $p, $n ) ); end
            """);

    Cli played =
        Cli.run("play", "hex", "--rules", gold, "--players", "human,random", "--json", "--seed", 1);
    Cli watched =
        Cli.run(
            "play", "hex", "--rules", gold, "--players", "random,random", "--json", "--seed", 1);

    assertThat(played.json().get("scores")).isEmpty();
    assertThat(played.out() + played.err()).doesNotContain("777");
    assertThat(watched.json().at("/scores/White").asInt()).isEqualTo(777);
  }

  @Test
  void peopleWhoShareATerminalSeeEachHandOnAScreenThatIsThenWiped() {
    StringWriter out = new StringWriter();
    Terminal shared =
        new Terminal(
            new BufferedReader(new StringReader("n\nn\n\n1 2 3 4 5\n\nquit\n")),
            new PrintWriter(out),
            new PrintWriter(out),
            true);

    Main.run(shared, "play", "first-lap", "--players", "human,human");

    assertThat(out.toString())
        .containsSubsequence(
            "Hand the screen to robot 1",
            "The hand of robot 1",
            "Hand the screen to robot 2",
            "The hand of robot 2");
    assertThat(out.toString().replaceAll("(?s)\033\\[\\?1049h.*?\033\\[\\?1049l", ""))
        .doesNotContain("The hand of");
  }
}
