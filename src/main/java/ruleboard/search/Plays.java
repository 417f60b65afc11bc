package ruleboard.search;

import java.util.List;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.State;

/** Makes one move of a search. */
public final class Plays {
  private Plays() {}

  /** The state at the next questions, after an option of the first. */
  public static State after(Game game, State state, Object option) {
    return after(game, state, state.questions().get(0), List.of(option));
  }

  public static State after(Game game, State state, Question question, List<?> picks) {
    try (Playout playout = game.playout(state)) {
      playout.answer(question, picks);
      playout.questions();
      return playout.state();
    }
  }

  public static long newSeed(Chance chance) {
    return chance.below(Integer.MAX_VALUE);
  }
}
