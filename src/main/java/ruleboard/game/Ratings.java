package ruleboard.game;

import java.util.List;
import java.util.Optional;
import ruleboard.facts.Options;

/** How a game's guide rates its moves. */
public final class Ratings {
  private Ratings() {}

  /**
   * The moves of a state with the ratings that a bot's search would give them, if any rule rates.
   */
  public static Optional<Options<?>> of(Game game, State state) {
    List<String> guiding = game.rulebook().phasesInSearch();
    if (guiding.isEmpty()) {
      return Optional.empty();
    }
    try (Playout playout = game.playout(state)) {
      guiding.forEach(playout::request);
      return playout.state().movesOnOffer();
    }
  }
}
