package ruleboard.analysis.playtest;

import java.util.List;
import ruleboard.game.Game;
import ruleboard.game.Playout;

/** The port by which a kit follows its pieces through the games of a playtest. */
public interface Observer {
  /** Counts only the squares that players pick. */
  Observer GENERAL = new Observer() {};

  /** Follows a game that has just been set up, and writes what it sees in the log. */
  default void follow(Game game, Playout playout, GameLog log) {}

  /** Whether it logs deaths and damage. */
  default boolean logsHarm() {
    return false;
  }

  /** Whether it logs who leads, so that no score need tell. */
  default boolean logsLead() {
    return false;
  }

  /** What a designer would call an option, such as "knight" and "taking". */
  default List<String> kindsOf(Object option) {
    return List.of(option.toString());
  }

  /** What the visits to a square are, such as "marks". */
  default String visits() {
    return "picks";
  }

  static Observer of(Game game) {
    return game.kit().port(Observer.class, GENERAL);
  }
}
