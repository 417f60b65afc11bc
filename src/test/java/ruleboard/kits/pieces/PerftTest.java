package ruleboard.kits.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.game.Game;
import ruleboard.game.Games;
import ruleboard.game.State;
import ruleboard.search.Plays;
import ruleboard.search.TreeCount;

/**
 * The number of move sequences of each length, against figures from OpenSpiel and the published
 * tables.
 */
class PerftTest {
  private static final String KIWIPETE =
      "game: chess\ngrid: r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R";
  private static final Map<String, List<Integer>> FIGURES =
      Map.of(
          "breakthrough",
          List.of(22, 484, 11132, 256036, 6182818),
          "draughts",
          List.of(7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680),
          "morris",
          List.of(24, 552, 12144, 255024, 5140800),
          "kalah",
          List.of(6, 35, 185, 942, 4690, 23233, 114430, 563055),
          "chess",
          List.of(20, 400, 8902, 197281),
          KIWIPETE,
          List.of(48, 2039, 97862, 4085603));

  static Stream<String> boards() {
    return FIGURES.keySet().stream().sorted();
  }

  @ParameterizedTest
  @MethodSource("boards")
  void theFirstFiguresHold(String board) {
    holds(board, 13_000);
  }

  @ParameterizedTest
  @MethodSource("boards")
  @Tag("deep")
  void allFiguresHold(String board) {
    holds(board, Integer.MAX_VALUE);
  }

  /**
   * Counts level by level. The last level is only summed, as its positions would not fit a test's
   * memory.
   */
  private static void holds(String board, int largest) {
    Game game = (board.equals(KIWIPETE) ? Games.of(board) : Game.load(board)).forLongWork();
    List<Long> expected =
        FIGURES.get(board).stream().filter(figure -> figure <= largest).map(Long::valueOf).toList();
    State start = game.start(2, 0).state();
    List<BigInteger> counted =
        TreeCount.of(game, start, expected.size() - 1, Long.MAX_VALUE).paths();
    assertThat(counted.stream().skip(1).map(BigInteger::longValue))
        .containsExactlyElementsOf(expected.subList(0, expected.size() - 1));
    assertThat(paths(game, start, expected.size())).isEqualTo(expected.get(expected.size() - 1));
  }

  private static long paths(Game game, State state, int depth) {
    List<?> options = state.isOver() ? List.of() : state.questions().get(0).getOptions();
    return depth == 1
        ? options.size()
        : options.stream()
            .mapToLong(option -> paths(game, Plays.after(game, state, option), depth - 1))
            .sum();
  }
}
