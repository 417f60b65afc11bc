package ruleboard.bots;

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
    LongFunction<Player> member(Seat level, Notes notes);
  }

  /** What a bot tells of its work. */
  interface Notes {
    /** Says why it has had to choose with less than its usual care. */
    void doubt(String why);

    /** Counts what a choice has cost, in moves of a playout. It is the same on any machine. */
    default void spent(long moves) {}
  }

  default Family forGame(Game game) {
    return new GeneralBot(game);
  }

  /**
   * The round after which a game is stopped as unfinished, since an author's rules may never end
   * it.
   */
  default int mostRounds(Game game) {
    return 100 + 10 * game.board().squares().size();
  }
}
