package ruleboard.bots;

import ruleboard.pack.BotPlan;
import ruleboard.game.Seat;

/**
 * How hard one level tries. It is counted in moves and not in time, so that a seed repeats a game.
 *
 * @param lookahead the moves of a search that looks ahead
 * @param playouts the moves of a tree search
 * @param whim how much luck is mixed into a lookahead's choice, so that games differ
 */
record Effort(int lookahead, int playouts, double whim) {
  private static final int USUAL_LOOKAHEAD = 1_000;
  private static final int USUAL_PLAYOUTS = 6_000;

  static Effort of(Seat level, BotPlan plan) {
    int ahead = plan.moves().orElse(USUAL_LOOKAHEAD);
    int playouts = plan.moves().orElse(USUAL_PLAYOUTS);
    return switch (level) {
      case WEAK -> new Effort(ahead / 20, playouts / 20, 2);
      case STRONG -> new Effort(ahead * 32, playouts * 64, 0.1);
      default -> new Effort(ahead, playouts, 0.4);
    };
  }
}
