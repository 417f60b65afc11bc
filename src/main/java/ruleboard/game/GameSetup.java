package ruleboard.game;

import java.util.List;
import ruleboard.board.Board;
import ruleboard.facts.Lasting;

/** The port by which a kit seats the players and gives the facts that a game begins with. */
public interface GameSetup {
  /** The players' names, and the facts before any rule has fired. */
  record Beginning(List<String> players, List<Lasting> facts) {
    /** For a board that names its players. */
    public static Beginning seating(Board board, int players, Lasting fact) {
      List<String> names = board.players();
      if (players != names.size()) {
        throw new IllegalArgumentException(
            "this board is for %d players (%s), not %d"
                .formatted(names.size(), String.join(", ", names), players));
      }
      return new Beginning(names, List.of(fact));
    }
  }

  /**
   * How a game for so many players begins.
   *
   * @throws IllegalArgumentException if there can be no such game on this board, and says why
   */
  Beginning begin(Game game, int players);

  /** The same with each player at a start that the kit has named, if it has such. */
  default Beginning from(Game game, List<String> starts) {
    return begin(game, starts.size());
  }
}
