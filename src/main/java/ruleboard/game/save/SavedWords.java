package ruleboard.game.save;

import java.util.Map;
import ruleboard.game.State;

/**
 * The port by which a kit words its built-in facts for a saved game. Saved games are compared with
 * these words, so they must never change within a format.
 */
public interface SavedWords {
  /** How each square or piece stands. */
  Map<String, String> of(State state);

  /** What differs between two states, as it is in the later one. */
  default Map<String, String> changes(State before, State after) {
    return Standing.changes(of(before), of(after));
  }
}
