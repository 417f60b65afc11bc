package ruleboard.bots;

import java.util.function.Consumer;
import java.util.function.LongFunction;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Seat;

/** The port by which a kit gives its bots. */
public interface Bots {
  /**
   * The bots of one game. They may share what they learn of its rules, on any number of threads.
   */
  interface Family {
    /** One who plays one seat of one game. Each choice has a seed of its own. */
    LongFunction<Player> member(Seat level);
  }

  /**
   * The bots of a game.
   *
   * @param doubts is told why, whenever one has to choose with less than its usual care
   */
  default Family forGame(Game game, Consumer<String> doubts) {
    return new GeneralBot(game, doubts);
  }

  /**
   * The round after which a game is stopped as unfinished, since an author's rules may never end
   * it.
   */
  default int mostRounds(Game game) {
    return 100 + 10 * game.board().squares().size();
  }
}
