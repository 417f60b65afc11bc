package ruleboard.studio.worker;

import java.util.List;
import java.util.Map;
import ruleboard.facts.Change;
import ruleboard.game.State;

/** The port by which a kit tells the page how its players stand. */
public interface Panels {
  Panels NONE = new Panels() {};

  /** What the page shows beside each player, as values for JSON. */
  default List<?> of(State state) {
    return List.of();
  }

  /** The figures by which two games are compared, such as "robot 1's square". */
  default Map<String, String> figures(State state) {
    return Map.of();
  }

  /** The changes that the page animates. */
  default boolean isMotion(Change change) {
    return false;
  }
}
