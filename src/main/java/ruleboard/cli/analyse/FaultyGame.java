package ruleboard.cli.analyse;

import java.util.ArrayList;
import java.util.List;
import ruleboard.bots.Lineup;
import ruleboard.facts.Event;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.save.Recording;

/** Plays the game of a playtest again in which a rule failed, to tell what led up to that. */
final class FaultyGame {
  private FaultyGame() {}

  /** The firings up to the fault; none if it does not come again. */
  static List<Event> events(Game game, List<Seat> seats, long seed) {
    List<Event> events = new ArrayList<>();
    try {
      Recording recording = new Recording(game, seats, seed);
      events.addAll(recording.start().events());
      Lineup lineup = new Lineup(game, seats);
      for (int made = 0;
          !recording.state().isOver() && !lineup.givesUp(recording.state().round(), made);
          made++) {
        Choice choice = lineup.choose(recording, recording.state().questions().get(0));
        events.addAll(recording.choose(choice).events());
      }
      return List.of();
    } catch (RuleFaultException fault) {
      events.addAll(fault.eventsBefore());
      return events;
    }
  }
}
