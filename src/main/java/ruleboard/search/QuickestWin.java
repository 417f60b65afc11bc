package ruleboard.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.facts.Question;
import ruleboard.game.State;

/** Finds in how few moves a player can force a win, by allowing one more each time. */
final class QuickestWin {
  private static final int MOST_REMEMBERED = 1_000_000;

  /** A position is known to be won in {@code enough} moves, and not in {@code tooFew}. */
  private record Known(int tooFew, int enough) {}

  private final Branches moves;
  private final String player;
  private final Map<Object, Known> known = new HashMap<>();
  private final Map<Object, Integer> settled = new HashMap<>();

  private boolean metSharedWin;

  QuickestWin(Branches moves, String player) {
    this.moves = moves;
    this.player = player;
  }

  /** Whether a win that was found may be someone else's too. */
  boolean metSharedWin() {
    return metSharedWin;
  }

  boolean winsWithin(State state, int plies) {
    metSharedWin |= state.winners().size() > 1;
    if (state.isOver() || plies <= 0) {
      return plies >= 0 && state.winners().contains(player);
    }
    Object key = state.positionKey();
    Known before = known.getOrDefault(key, new Known(0, Integer.MAX_VALUE));
    if (plies <= before.tooFew() || plies >= before.enough()) {
      return plies >= before.enough();
    }
    Question question = Branches.soleQuestion(state);
    boolean mine = question.getPlayer().equals(player);
    List<Object> options = new ArrayList<>(question.getOptions());
    options.sort(Comparator.comparingInt(option -> -settled.getOrDefault(option, 0)));
    boolean wins = !mine;
    for (int at = 0; at < options.size() && wins != mine; at++) {
      wins = winsWithin(moves.after(state, options.get(at)), plies - 1);
      settled.merge(options.get(at), wins == mine ? plies : 0, Integer::sum);
    }
    if (known.size() >= MOST_REMEMBERED) {
      known.clear();
    }
    known.put(key, wins ? new Known(before.tooFew(), plies) : new Known(plies, before.enough()));
    return wins;
  }
}
