package ruleboard.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * What a kit guesses about its games, so that a search looks at likely moves first. No result rests
 * on it.
 */
public interface SearchHints {
  SearchHints NONE = new SearchHints() {};

  /** Orders options: the lower, the sooner it is tried. */
  default int rank(Board board, Object option) {
    return 0;
  }

  /** The options of a state's first question that a short search should keep to. */
  default List<?> worthALook(Board board, State state) {
    return state.questions().get(0).getOptions();
  }

  /** An option that follows up on the latest moves of a playout, or null for any. */
  default @Nullable Object followUp(Question question, List<Object> latest, Chance chance) {
    return null;
  }

  /** The moves for a look for sure wins and losses, after a tree search of so many. */
  default int movesToCheck(int options, int movesSearched) {
    return movesSearched / 20;
  }

  static SearchHints of(Game game) {
    return game.kit().port(SearchHints.class, NONE);
  }
}
