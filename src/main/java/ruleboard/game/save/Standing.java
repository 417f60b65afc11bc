package ruleboard.game.save;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.robots.Robot;
import ruleboard.game.State;

/**
 * How a game stands, in the words that a saved game keeps after each choice. Saved games are
 * compared with these words, so they must never change within a format.
 */
final class Standing {
  private Standing() {}

  /** What differs between two states, by square, robot or flag, as it is in the later one. */
  static SortedMap<String, String> changes(State before, State after) {
    Map<String, String> was = allButMarks(before);
    SortedMap<String, String> changes = new TreeMap<>(allButMarks(after));
    was.keySet().forEach(subject -> changes.putIfAbsent(subject, "gone"));
    changes.entrySet().removeAll(was.entrySet());
    // Marks are compared as they are kept, since a large board has tens of thousands.
    if (before.marks().isPresent() && after.marks().isPresent()) {
      for (Change mark : after.marks().get().changesSince(before.marks().get())) {
        changes.put(mark.subject(), mark.player() == null ? "gone" : mark.after());
      }
    }
    return changes;
  }

  static Map<String, String> of(State state) {
    Map<String, String> words = allButMarks(state);
    state.scene().marks().forEach((square, player) -> words.put(square.toString(), player));
    return words;
  }

  private static Map<String, String> allButMarks(State state) {
    Map<String, String> words = new HashMap<>();
    List<Square> flags = state.flags();
    for (int index = 0; index < flags.size(); index++) {
      words.put("flag " + (index + 1), flags.get(index).toString());
    }
    for (Robot robot : state.robots()) {
      String where = robot.isOnBoard() ? robot.getAt() + " " + robot.getFacing() : "destroyed";
      words.put(
          "robot " + robot.getNumber(),
          "%s, damage %d, lives %d, flags %d"
              .formatted(where, robot.getDamage(), robot.getLives(), robot.getFlags()));
    }
    state
        .outcome()
        .ifPresent(
            end ->
                words.put(
                    "result",
                    end.winner() == null ? end.result().toString() : "won by " + end.winner()));
    return words;
  }
}
