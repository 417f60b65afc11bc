package ruleboard.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.bots.Lineup;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SavedGame;
import ruleboard.game.save.Transcript;
import ruleboard.pack.RuleOptions;

/** The games that each release played go the same today. */
class ReleasedGamesTest {
  static Stream<Path> games() {
    return Release.all().flatMap(release -> release.games().stream());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSaveReplaysUnderTodaysRules(Path file) {
    Cli replay = Cli.run("replay", file, "--json");
    assertThat(replay.json().get("difference").isNull()).as(replay.err()).isTrue();
    assertThat(replay.status()).isZero();
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSeedGivesRandomPlayersTheSameChoices(Path file) {
    SavedGame saved = SavedGame.read(file, RuleOptions.NONE);
    Transcript then = saved.transcript();
    Recording now = new Recording(Game.of(saved.board()).quiet(), then.seats(), then.seed());
    // Where rules ban, a random player now draws among all offers until one is legal.
    assumeTrue(now.game().usages().stream().noneMatch(rule -> rule.has("ban", "(")));
    Lineup lineup = new Lineup(now.game(), then.seats());
    while (!now.state().isOver()) {
      now.choose(lineup.choose(now, now.state().questions().get(0)));
    }
    assertThat(now.choices())
        .isEqualTo(then.entries().stream().map(Transcript.Entry::choice).toList());
  }
}
