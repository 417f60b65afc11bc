package ruleboard.bots;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Seat;

/** The port by which a kit gives its bot. */
public interface Bots {
  /**
   * The bots of a game, each from a seed. They may share what they learn, on any number of threads.
   *
   * @param doubts is told why, whenever one has to choose with less than its usual care
   */
  LongFunction<Player> forGame(Game game, Consumer<String> doubts);

  /** The same for each kind of seat that searches. A kit with one bot seats it for both. */
  default Map<Seat, LongFunction<Player>> allFor(Game game, Consumer<String> doubts) {
    LongFunction<Player> bots = forGame(game, doubts);
    return Map.of(Seat.BOT, bots, Seat.STRONG, bots);
  }

  /**
   * The round after which a game is stopped as unfinished, since an author's rules may never end
   * it.
   */
  default int mostRounds(Game game) {
    return 100 + 10 * game.board().squares().size();
  }
}
