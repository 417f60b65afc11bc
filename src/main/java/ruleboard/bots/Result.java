package ruleboard.bots;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How an imagined game has gone.
 *
 * @param worth what it is worth to each player, from 0 to 1
 * @param winners who has won, if it has ended and the win is all that counts
 */
record Result(ToDoubleFunction<String> worth, List<String> winners) {
  boolean isWinFor(String player) {
    return winners.contains(player);
  }

  boolean isLossFor(String player) {
    return !winners.isEmpty() && !winners.contains(player);
  }
}
