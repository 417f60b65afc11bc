package ruleboard.game;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.facts.robots.Robot;

/**
 * How a game stands, in the words that a saved game keeps after each choice. Saved games are
 * compared with these words, so they must never change within a format.
 */
final class Standing {
  private Standing() {}

  /** What differs between two states, by square, robot or flag, as it is in the later one. */
  static SortedMap<String, String> changes(State before, State after) {
    Map<String, String> was = of(before);
    SortedMap<String, String> changes = new TreeMap<>(of(after));
    was.keySet().forEach(subject -> changes.putIfAbsent(subject, "gone"));
    changes.entrySet().removeAll(was.entrySet());
    return changes;
  }

  static Map<String, String> of(State state) {
    Map<String, String> words = new HashMap<>();
    Scene scene = state.scene();
    scene.marks().forEach((square, player) -> words.put(square.toString(), player));
    for (int index = 0; index < scene.flags().size(); index++) {
      words.put("flag " + (index + 1), scene.flags().get(index).toString());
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
