package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ruleboard.bots.Lineup;
import ruleboard.facts.Event;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.Step;
import ruleboard.game.save.Recording;

/** Plays one game of a playtest again, a step at a time. */
public final class GameAgain {
  private GameAgain() {}

  /** The firings up to a rule's fault; none if it does not come again. */
  public static List<Event> eventsToFault(Game game, List<Seat> seats, long seed) {
    List<Event> events = new ArrayList<>();
    try {
      play(game, seats, seed, step -> events.addAll(step.events()));
      return List.of();
    } catch (RuleFaultException fault) {
      events.addAll(fault.eventsBefore());
      return events;
    }
  }

  public static void play(Game game, List<Seat> seats, long seed, Consumer<Step> listener) {
    Recording recording = new Recording(game, seats, seed);
    listener.accept(recording.start());
    Lineup lineup = new Lineup(game, seats);
    for (int made = 0;
        !recording.state().isOver() && !lineup.givesUp(recording.state().round(), made);
        made++) {
      listener.accept(
          recording.choose(lineup.choose(recording, recording.state().questions().get(0))));
    }
  }
}
