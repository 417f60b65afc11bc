package ruleboard.game;

import java.util.List;
import java.util.function.Supplier;
import ruleboard.board.PublicApi;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;

/** Someone or something that answers a game's questions. */
@PublicApi
public interface Player {
  /**
   * Picks some of a question's options, or its defaults.
   *
   * @param view gives what this player may know of the game
   */
  List<?> pick(Question question, Supplier<State> view);

  /** Picks evenly among moves and programs, and takes the default of every other question. */
  static Player random(long seed) {
    Chance chance = new Chance(seed);
    return (question, view) -> {
      List<?> defaults = question.getDefaults();
      if (defaults != null && !defaults.isEmpty()) {
        return defaults;
      }
      return question.getCount() == 1
          ? List.of(question.anyOption(chance))
          : question.anyAnswer(chance);
    };
  }
}
