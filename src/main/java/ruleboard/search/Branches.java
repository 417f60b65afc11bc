package ruleboard.search;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.State;

/** Makes the moves of a search, and stops it at its limit. Threads may share one. */
public final class Branches {
  private final Game game;
  private final long limit;
  private final AtomicLong made = new AtomicLong();

  public Branches(Game game, long limit) {
    this.game = game.quiet();
    this.limit = limit;
  }

  /** The question that a search answers next. */
  public static Question question(State state) {
    Question question = state.questions().get(0);
    if (question.getCount() != 1) {
      throw new UnsearchableException(
          "not decided: these rules ask for several picks at once, which cannot be searched");
    }
    return question;
  }

  /** The same, where only one player may be choosing. */
  public static Question soleQuestion(State state) {
    Question question = question(state);
    if (state.questions().size() > 1
        && state.questions().stream()
            .anyMatch(other -> !other.getPlayer().equals(question.getPlayer()))) {
      throw new UnsearchableException.Uncertain(
          "not decided: players choose at the same time here, so none can be sure of a best move");
    }
    return question;
  }

  State after(State state, Object option) {
    spend(1);
    State next = Plays.after(game, state, option);
    checkNoLuck(state, next);
    return next;
  }

  public void spend(int moves) {
    foresee((double) made.addAndGet(moves));
  }

  /** Stops a search that would take so many moves. */
  public void foresee(double moves) {
    if (moves > limit) {
      throw new UnsearchableException(
          String.format(
              Locale.ROOT,
              "not decided: the search is too large: it needs more than its limit of %,d moves",
              limit));
    }
  }

  static void checkNoLuck(State earlier, State later) {
    if (later.seed() != earlier.seed()) {
      throw new UnsearchableException.Uncertain(
          "not decided: these rules use chance, so the game has no one tree to search");
    }
  }

  /** Whether a rule has given the game up. */
  public static boolean isUnfinished(State state) {
    return state.outcome().filter(end -> end.result() == Outcome.Result.UNFINISHED).isPresent();
  }

  long made() {
    return made.get();
  }
}
