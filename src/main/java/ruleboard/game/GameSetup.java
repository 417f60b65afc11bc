package ruleboard.game;

import java.util.List;
import ruleboard.facts.Lasting;

/** The port by which a kit seats the players and gives the facts that a game begins with. */
public interface GameSetup {
  /** The players' names, and the facts before any rule has fired. */
  record Beginning(List<String> players, List<Lasting> facts) {}

  /**
   * How a game for so many players begins.
   *
   * @throws IllegalArgumentException if there can be no such game on this board, and says why
   */
  Beginning begin(Game game, int players);
}
