package ruleboard.analysis.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.playtest.Progress;
import ruleboard.analysis.playtest.Tally;
import ruleboard.analysis.playtest.Venue;
import ruleboard.analysis.stats.Look;
import ruleboard.bots.Lineup;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.Seat;
import ruleboard.pack.RuleOptions;

/** What a worker does, with no Spark. {@code .ci/spark} tries a real cluster. */
class GuestTest {
  @TempDir Path folder;

  private static Object play(Playtest playtest, int from, int to) {
    return SerializationUtils.deserialize(
        Guest.play(
            SerializationUtils.serialize(
                Guest.Order.of(new Venue.Job(playtest, from, to), Parcel::of))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hazard-hall",
        "foundry-run",
        "relay",
        "sortie",
        "hearts",
        "morris",
        "four-in-a-row"
      })
  void slicesOfAGameThatHasTravelledAddUpToTheSameReport(String board) {
    Game game = Game.load(board, RuleOptions.NONE.withRulesDir(Path.of("rules"))).forLongWork();
    Playtest playtest =
        new Playtest(game, Collections.nCopies(Lineup.usualSeats(game).size(), Seat.RANDOM), 3);
    Tally slices = ((Tally) play(playtest, 2, 4)).merge((Tally) play(playtest, 0, 2));
    assertThat(playtest.report(slices, Look.only(5), 0))
        .usingRecursiveComparison()
        .ignoringFields("seconds")
        .isEqualTo(playtest.run(4, 1, new Progress()));
  }

  @Test
  void anAuthorsPackTravelsWithoutItsNeighbours() {
    Games.write(folder.resolve("own/notes.csv"), "private");
    Games.write(
        folder.resolve("own/own.drl"),
        "rule \"O wins\" agenda-group \"judge\" when Phase( round == 2 ) then insert( Outcome.wonBy( \"O\" ) ); end");
    Playtest playtest =
        new Playtest(
            Game.load("tic-tac-toe", RuleOptions.NONE.withPack(folder.resolve("own").toString())),
            List.of(Seat.RANDOM, Seat.RANDOM),
            1);
    assertThat(Parcel.of(playtest.game()).toString()).doesNotContain("private");
    assertThat(playtest.report((Tally) play(playtest, 0, 5), Look.only(5), 0).wins())
        .containsEntry("O", 5);
  }

  @Test
  void aFaultOfTheRulesIsNoReasonToRetry() {
    Game game =
        Game.load(
            "tic-tac-toe",
            Games.withDrl(
                folder,
                "rule \"bad\" agenda-group \"judge\" when Phase( round == 2 ) then throw new IllegalStateException( \"oops\" ); end"));
    assertThat(play(new Playtest(game, List.of(Seat.RANDOM, Seat.RANDOM), 1), 0, 5))
        .asString()
        .contains("oops");
  }
}
