package ruleboard.analysis;

import java.util.Map;
import java.util.function.LongFunction;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Seat;

/** The port by which a kit gives its bot. */
public interface Bots {
  /**
   * The bots of a game, each from a seed. They may share what they learn, on any number of threads.
   */
  LongFunction<Player> forGame(Game game);

  /** The same for each kind of seat that searches. A kit with one bot seats it for both. */
  default Map<Seat, LongFunction<Player>> allFor(Game game) {
    LongFunction<Player> bots = forGame(game);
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
