package ruleboard.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.analysis.Lineup;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.save.Recording;
import ruleboard.game.save.SavedGame;
import ruleboard.game.save.Transcript;
import ruleboard.pack.RuleOptions;

/** The games that each release played go the same today. */
class ReleasedGamesTest {
  static Stream<Arguments> games() {
    return Release.all()
        .flatMap(release -> release.games().stream().map(game -> Arguments.of(game, release)));
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSaveReplaysUnderTodaysRulesAndUnderItsOwn(Path file, Release release) {
    for (Path rules : new Path[] {Path.of("rules"), release.rules()}) {
      Cli replay = Cli.run("replay", file, "--rules-dir", rules, "--json");
      assertThat(replay.json().get("difference").isNull()).as(replay.err()).isTrue();
      assertThat(replay.status()).isZero();
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void aSeedGivesRandomPlayersTheSameChoices(Path file) {
    SavedGame saved = SavedGame.read(file, RuleOptions.NONE);
    Transcript then = saved.transcript();
    Recording now = new Recording(Game.of(saved.board()).quiet(), then.seats(), then.seed());
    Lineup lineup = new Lineup(now.game(), then.seats());
    while (!now.state().isOver()) {
      now.choose(lineup.choose(now, now.state().questions().get(0)));
    }
    assertThat(now.choices())
        .isEqualTo(then.entries().stream().map(Transcript.Entry::choice).toList());
  }

  @ParameterizedTest
  @MethodSource("ruleboard.released.Release#all")
  @Tag("deep")
  void anOldCopyOfTheRulesPassesCheck(Release release) {
    Cli check = Cli.run("check", release.rules(), "first-steps", "--rules-dir", release.rules());
    assertThat(check.err()).isEmpty();
    assertThat(check.status()).isZero();
  }
}
