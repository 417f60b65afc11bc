package ruleboard.story;

import java.util.List;
import ruleboard.facts.Event;

/** The port by which a kit words what happens to its built-in facts. */
public interface Phrasebook {
  Phrasebook GENERAL = events -> events.stream().map(event -> List.<Effect>of()).toList();

  /** The effects of each of some events that follow one another. */
  List<List<Effect>> effects(List<Event> events);

  /**
   * Whether players choose in the open, one after another. Such a game is told choice by choice,
   * and any other phase by phase.
   */
  default boolean isToldByChoice() {
    return true;
  }
}
