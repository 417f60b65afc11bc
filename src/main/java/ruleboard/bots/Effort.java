package ruleboard.bots;

import ruleboard.game.Seat;
import ruleboard.pack.BotPlan;

/**
 * How hard one level tries. It is counted in moves and not in time, so that a seed repeats a game.
 *
 * @param lookahead the moves of a search that looks ahead
 * @param playouts the moves of a tree search
 * @param whim how much luck is mixed into a lookahead's choice, so that games differ
 * @param isCareful whether it tries every reply to its choice, whatever that costs
 */
record Effort(int lookahead, int playouts, double whim, boolean isCareful) {
  private static final int USUAL_LOOKAHEAD = 1_000;
  private static final int FEWEST_PLAYOUTS = 6_000;
  private static final int MOST_PLAYOUTS = 12_000;

  /** So that playtests take about as long, a short game gets more for each choice. */
  private static final int PLAYOUTS_A_GAME = 600_000;

  /** Takes how many choices a random game has. */
  static Effort of(Seat level, BotPlan plan, int length) {
    int usual = Math.max(FEWEST_PLAYOUTS, Math.min(MOST_PLAYOUTS, PLAYOUTS_A_GAME / length));
    int ahead = plan.moves().orElse(USUAL_LOOKAHEAD);
    int playouts = plan.moves().orElse(usual);
    return switch (level) {
      case WEAK -> new Effort(ahead / 20, playouts / 20, 2, false);
      case STRONG -> new Effort(ahead * 32, playouts * 64, 0.1, true);
      default -> new Effort(ahead, playouts, 0.4, true);
    };
  }
}
