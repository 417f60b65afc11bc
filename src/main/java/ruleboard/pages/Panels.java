package ruleboard.pages;

import java.util.List;
import java.util.Map;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.Step;

/** The port by which a kit tells the page how its players stand. */
public interface Panels {
  Panels NONE = new Panels() {};

  /** What the page shows beside each player, as values for JSON. */
  default List<?> robots(State state) {
    return List.of();
  }

  /** The figures by which two games are compared, such as "robot 1's square". */
  default Map<String, String> figures(State state) {
    return Map.of();
  }

  /** A few words on how each player stands. */
  default Map<String, String> notes(Game game, State state) {
    return Map.of();
  }

  /** A scene's {@code position} in words, from which the kit's painter can draw it too. */
  default Map<String, String> position(State state) {
    return Map.of();
  }

  /** The card that each player turns up in some events. */
  default Map<String, String> turnedUp(List<Event> events) {
    return Map.of();
  }

  /** The changes that the page animates. */
  default boolean isMotion(Change change) {
    return false;
  }

  /** The squares that the page points out after a step. */
  default List<Square> highlights(Step step) {
    return List.of();
  }
}
