package ruleboard.bots;

import java.util.List;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.game.State;

/**
 * A move that a lookahead may try. The rules may not have judged it yet.
 *
 * @param index its place among the candidates of its question, or -1 if it is known to be legal
 * @param spoils the kind of piece that it takes, or 0
 */
record Candidate(Object option, int index, int slot, int spoils, double urgency) {
  private static final int FEW_OPTIONS = 8;

  boolean isAllowedBy(Question question) {
    return index < 0 || ((Options<?>) question.getOptions()).allowed(index) != null;
  }

  static boolean hasQuietMove(Options<?> options) {
    for (int at = options.candidates().size() - 1; at >= 0; at--) {
      if (options.spoils(at) == 0 && options.allowed(at) != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether a player has another choice of few options. The two count as one move. */
  static boolean goesAgain(Question first, State next) {
    List<Question> open = next.questions();
    return open.size() == 1
        && open.get(0).getPlayer().equals(first.getPlayer())
        && !open.get(0).isRoll()
        && open.get(0).getOptions().size() <= FEW_OPTIONS;
  }

  /** Whether the rules leave a player few of their moves, as in check. That costs no depth. */
  static boolean isForced(Question question) {
    if (!(question.getOptions() instanceof Options<?> options)) {
      return question.getOptions().size() == 1;
    }
    int candidates = options.candidates().size();
    int most = Math.max(1, candidates / 5);
    int allowed = 0;
    for (int at = candidates - 1; at >= 0 && allowed <= most; at--) {
      allowed += options.allowed(at) == null ? 0 : 1;
    }
    return allowed <= most;
  }
}
