package ruleboard.game;

import java.util.List;
import java.util.Optional;
import ruleboard.board.PublicApi;
import ruleboard.facts.Event;

/**
 * What came of asking a game to go on.
 *
 * @param state the new state, or the old one if the step was refused
 * @param events the rules that fired, in order
 * @param refusal why nothing happened, if nothing did
 */
@PublicApi
public record Step(State state, List<Event> events, Optional<String> refusal) {
  static Step refused(State state, String reason) {
    return new Step(state, List.of(), Optional.of(reason));
  }

  public boolean isRefused() {
    return refusal.isPresent();
  }

  /** This step with only the facts and the events that a player may know. */
  public Step viewOf(String player) {
    return new Step(state.viewOf(player), SeenEvents.of(events, player), refusal);
  }
}
