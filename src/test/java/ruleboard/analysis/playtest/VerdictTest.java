package ruleboard.analysis.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;

class VerdictTest {
  @Test
  void theIntervalIsWilsons() {
    Share share = Share.of("X", 81, 263);
    assertThat(share.low()).isCloseTo(0.2553, Offset.offset(0.0001));
    assertThat(share.high()).isCloseTo(0.3662, Offset.offset(0.0001));
  }

  @Test
  void theSameSharesSayMoreInMoreGames() {
    assertThat(verdict(6, 2, 1, 1).word()).isEqualTo(Fairness.Word.UNDECIDED);
    assertThat(verdict(600, 200, 100, 100).sentence())
        .contains("It is uneven by more than 5 points", "dock 1 takes more", "dock 4 takes less");
    assertThat(verdict(26, 25, 25, 24).word()).isEqualTo(Fairness.Word.UNDECIDED);
    assertThat(verdict(260, 250, 250, 240).word()).isEqualTo(Fairness.Word.EVEN);
  }

  @Test
  void aClearLeadWithinTheToleranceIsEven() {
    assertThat(verdict(52_000, 48_000).word()).isEqualTo(Fairness.Word.EVEN);
    assertThat(verdict(550, 450).sentence()).contains("undecided", "dock 1 takes more");
  }

  @Test
  void theRisksOfAllLooksAddUpToOneInTwenty() {
    assertThat(
            IntStream.rangeClosed(1, 10_000)
                .mapToDouble(look -> Look.only(5).nth(look).risk())
                .sum())
        .isBetween(0.049, 0.05);
  }

  private static Fairness verdict(int... wins) {
    int games = Arrays.stream(wins).sum();
    return Fairness.of(
        IntStream.range(0, wins.length)
            .mapToObj(dock -> Estimate.counted("dock " + (dock + 1), wins[dock], games))
            .toList(),
        Look.only(5),
        0);
  }
}
