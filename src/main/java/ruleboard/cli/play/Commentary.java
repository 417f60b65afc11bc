package ruleboard.cli.play;

import java.util.List;
import ruleboard.facts.Event;
import ruleboard.game.Choice;

/** Tells of a game as it goes. */
interface Commentary {
  /** Tells of a choice, just before the events that followed from it. */
  void chose(Choice choice, int round);

  void happened(List<Event> events);

  /** Takes what had fired in a step that a faulty rule cut short. */
  default void ledToFault(List<Event> events) {}
}
