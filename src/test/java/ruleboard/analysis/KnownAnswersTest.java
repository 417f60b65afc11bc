package ruleboard.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.analysis.playtest.Comparison;
import ruleboard.analysis.playtest.Fairness;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Report;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.study.Series;
import ruleboard.cli.Cli;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;

/** A playtest's intervals and verdicts, on lotteries whose odds are known. */
class KnownAnswersTest {
  private static final String LOTTERY = "src/test/resources/ruleboard/analysis/lottery";
  private static final List<String> PLAYERS = List.of("Ann", "Bob", "Cat", "Dan");
  private static final int RUNS = 300;

  @TempDir Path folder;

  private Path board(int players, String settings) {
    return Games.write(
        folder.resolve("b.yaml"),
        "{game: lottery, players: %s, settings: {%s}}"
            .formatted(PLAYERS.subList(0, players), settings));
  }

  private Game game(int players, String settings) {
    return Game.load(board(players, settings).toString(), RuleOptions.NONE.withPack(LOTTERY))
        .forLongWork();
  }

  private static Playtest playtest(Game game, long seed) {
    return new Playtest(game, Collections.nCopies(game.minPlayers(), Seat.RANDOM), seed);
  }

  private JsonNode holdings(int players, String settings, int games) {
    return Cli.run(
            "playtest",
            board(players, settings),
            "--rules",
            LOTTERY,
            "--games",
            games,
            "--json",
            "--players",
            String.join(",", Collections.nCopies(players, "random")))
        .json()
        .get("holdings");
  }

  @ParameterizedTest
  @CsvSource({
    "2, 0, UNEVEN",
    "4, 0, UNEVEN",
    "2, 200, EVEN",
    "4, 134, EVEN",
    "2, 99, UNEVEN",
    "2, 101, EVEN"
  })
  @Tag("deep")
  void aPlaytestThatLooksEarlyIsSeldomWrong(int players, int favour, Fairness.Word wrong) {
    Game game = game(players, "draws: 200, favour: " + favour);
    List<Fairness.Word> words = new ArrayList<>();
    for (int seed = 0; seed < 100; seed++) {
      Series series =
          Series.forFairness(
              playtest(game, seed), new Extent(200, 12_800, Extent.MINUTE), Look.only(5));
      Series.play(List.of(series), Venue.onThreads(1), new Progress());
      words.add(series.fairness().word());
    }
    // Just beside the tolerance the whole risk is used, and no number of games would tell.
    boolean isClose = Math.abs(favour - 100) == 1;
    assertThat(Collections.frequency(words, wrong)).isLessThanOrEqualTo(isClose ? 10 : 5);
    assertThat(Collections.frequency(words, Fairness.Word.UNDECIDED))
        .isBetween(isClose ? 80 : 0, isClose ? 100 : 5);
  }

  @Test
  void aRareResultHasATrueInterval() {
    Game game = game(2, "draws: 4");
    Misses misses = new Misses("the interval of a rare draw");
    for (int seed = 0; seed < RUNS; seed++) {
      Report report = playtest(game, seed).run(40, 1, new Progress());
      misses.add(0.004, report.results().get(2).low(), report.results().get(2).high());
    }
    misses.assertFew();
  }

  @Test
  void aFewLongGamesLeaveTheMeanLengthATrueInterval() {
    Game game = game(2, "delays: 40");
    Misses misses = new Misses("the mean length's interval");
    for (int seed = 0; seed < 3 * RUNS; seed++) {
      Report.Length length = playtest(game, seed).run(100, 1, new Progress()).turns();
      misses.add(1 + 0.04 * 19, length.mean() - length.margin(), length.mean() + length.margin());
    }
    misses.assertFew();
  }

  @ParameterizedTest
  @CsvSource({"'draws: 100, shuffles: 1', 0", "draws: 110, 0.01", "'draws: 300, shuffles: 1', 0.2"})
  void theIntervalsOfAComparisonHoldTogether(String settings, double moreDraws) {
    Game first = game(2, "draws: 100");
    Game second = game(2, settings);
    List<Double> changes = List.of(-moreDraws / 2, -moreDraws / 2, moreDraws, 0.0, 0.0);
    Misses intervals = new Misses("a comparison's intervals");
    Misses verdicts = new Misses("\"a real difference\"");
    for (int seed = 0; seed < RUNS; seed++) {
      List<Comparison.Difference> found =
          Comparison.run(
                  playtest(first, seed),
                  playtest(second, seed),
                  60,
                  Venue.onThreads(1),
                  Look.only(5),
                  new Progress())
              .differences();
      boolean missed = false;
      boolean claimed = false;
      for (int at = 0; at < found.size(); at++) {
        missed |= changes.get(at) < found.get(at).low() || changes.get(at) > found.get(at).high();
        claimed |= changes.get(at) == 0 && found.get(at).real();
      }
      intervals.add(missed);
      verdicts.add(claimed);
    }
    intervals.assertFew();
    verdicts.assertFew();
  }

  @ParameterizedTest
  @CsvSource({"2, 200, 1", "2, 12, 1", "2, 200, 30", "4, 100, 1", "3, 100, 10"})
  void aUselessCharmSeldomSeemsToMatterAndIsNeverCalledReal(int players, int games, int rarity) {
    JsonNode charms = holdings(players, "charms: 300, rarity: " + rarity, games);
    Misses misses = new Misses("what a charm is worth");
    charms.forEach(
        charm -> misses.add(0, charm.path("low").asDouble(), charm.path("high").asDouble()));
    misses.assertFew();
    assertThat(charms).noneMatch(charm -> charm.path("real").asBoolean());
  }

  @Test
  void aCharmThatWinsIsFoundAmongTheUseless() {
    JsonNode charms = holdings(2, "charms: 50, magic: 500", 300);
    assertThat(charms)
        .filteredOn(charm -> charm.path("real").asBoolean())
        .singleElement()
        .satisfies(
            charm -> {
              assertThat(charm.path("name").asText()).isEqualTo("Charm c0");
              assertThat(charm.path("dealt").asBoolean()).isTrue();
              assertThat(0.5)
                  .isBetween(charm.path("low").asDouble(), charm.path("high").asDouble());
            });
  }

  @Test
  void aPrizeIsNotTakenForACauseAndAnEffectIsNotListed() {
    assertThat(holdings(2, "prize: true", 50))
        .singleElement()
        .satisfies(
            prize -> {
              assertThat(prize.path("name").asText()).isEqualTo("Charm medal");
              assertThat(prize.path("dealt").asBoolean()).isFalse();
            });
  }
}
