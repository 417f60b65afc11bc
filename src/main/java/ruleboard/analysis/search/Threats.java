package ruleboard.analysis.search;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import ruleboard.bots.Plays;
import ruleboard.game.Game;
import ruleboard.game.State;

/**
 * Finds wins in two moves: a move after which every reply leaves one that wins. It fires the rules
 * for each.
 */
public final class Threats {
  private final Game game;
  private final Function<State, List<?>> likely;

  /** Moves that have won or stopped a win, which are tried first. */
  private final Set<Object> killers = new LinkedHashSet<>();

  private int budget;

  /** Takes the moves that are worth trying for the attacker, and how many may be made in all. */
  public Threats(Game game, Function<State, List<?>> likely, int budget) {
    this.game = game;
    this.likely = likely;
    this.budget = budget;
  }

  /** A move with which the player in turn wins now or with the next, if one is found. */
  public Optional<Object> winInTwo(State state) {
    return firstOf(state, move -> isUnstoppable(after(state, move), mover(state)));
  }

  public boolean isSpent() {
    return budget <= 0;
  }

  private boolean isUnstoppable(State state, String attacker) {
    if (state.isOver() || mover(state).equals(attacker) || !isPlain(state)) {
      return state.winners().contains(attacker);
    }
    Deque<Object> replies = new ArrayDeque<>(state.questions().get(0).getOptions());
    Set<Object> tried = new HashSet<>();
    while (!replies.isEmpty()) {
      Object reply = replies.removeFirst();
      if (tried.add(reply)) {
        State next = after(state, reply);
        Optional<Object> win =
            next.isOver() || !mover(next).equals(attacker)
                ? Optional.empty()
                : firstOf(next, move -> after(next, move).winners().contains(attacker));
        if (win.isEmpty() && !next.winners().contains(attacker)) {
          return false;
        }
        // The likeliest defence is to take the winning move oneself.
        win.filter(state.questions().get(0).getOptions()::contains).ifPresent(replies::addFirst);
      }
    }
    return true;
  }

  private Optional<Object> firstOf(State state, Predicate<Object> works) {
    if (!isPlain(state)) {
      return Optional.empty();
    }
    List<?> options = state.questions().get(0).getOptions();
    Predicate<Object> affordable = move -> !isSpent() && works.test(move);
    Optional<Object> found =
        List.copyOf(killers).stream()
            .filter(options::contains)
            .filter(affordable)
            .findFirst()
            .or(
                () ->
                    likely.apply(state).stream()
                        .<Object>map(move -> move)
                        .filter(affordable)
                        .findFirst());
    found.ifPresent(killers::add);
    return found;
  }

  private State after(State state, Object move) {
    budget--;
    return Plays.after(game, state, move);
  }

  private static boolean isPlain(State state) {
    return state.questions().get(0).getCount() == 1;
  }

  private static String mover(State state) {
    return state.questions().get(0).getPlayer();
  }
}
