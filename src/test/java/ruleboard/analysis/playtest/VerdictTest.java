package ruleboard.analysis.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import ruleboard.game.Seat;
import ruleboard.kit.Kits;

class VerdictTest {
  private static final Report.Length LENGTH =
      new Report.Length(5, 0, 0, 5, 5, 5, 5, 5, new TreeMap<>());
  private static final Report.Harm NO_DEATHS = new Report.Harm(0, Map.of(), Map.of());

  @Test
  void theIntervalIsWilsons() {
    Share share = Share.of("X", 81, 263);
    assertThat(share.low()).isCloseTo(0.2553, within(0.0001));
    assertThat(share.high()).isCloseTo(0.3662, within(0.0001));
  }

  @Test
  void theSameSharesSayMoreInMoreGames() {
    assertThat(verdict(Seat.BOT, 6, 2, 1, 1)).contains("No dock is shown to be favoured");
    assertThat(verdict(Seat.BOT, 600, 200, 100, 100))
        .contains("It is not even", "dock 1 takes more", "dock 4 takes less");
  }

  @Test
  void unequalPlayersSayNothingOfTheBoard() {
    assertThat(verdict(Seat.RANDOM, 1, 500, 499)).contains("do not show whether the board is fair");
  }

  @Test
  void anEvenBoardIsSeldomCalledUneven() {
    Random random = new Random(1);
    int alarms = 0;
    for (int run = 0; run < 2000; run++) {
      int[] wins = new int[8];
      random.ints(400, 0, 8).forEach(dock -> wins[dock]++);
      alarms += verdict(Seat.BOT, wins).contains("not even") ? 1 : 0;
    }
    assertThat(alarms).isBetween(30, 100);
  }

  private static String verdict(Seat first, int... wins) {
    int games = Arrays.stream(wins).sum();
    List<Seat> seats = new ArrayList<>(Collections.nCopies(wins.length, Seat.BOT));
    seats.set(0, first);
    List<Share> results =
        IntStream.range(0, wins.length)
            .mapToObj(dock -> Share.of("dock " + (dock + 1), wins[dock], games))
            .toList();
    return String.join(
        " ",
        new Verdict(Kits.named("robots").defaults().terms(), seats, games, results)
            .with(LENGTH, NO_DEATHS, Optional.empty()));
  }
}
