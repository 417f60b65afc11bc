package ruleboard.search.odds;

import java.util.Map;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.search.Branches;
import ruleboard.search.UnsearchableException;

/** What the end of a game gives the first of two players. The second gets the rest of one sum. */
final class Payoffs {
  private final Game game;
  private double sum = Double.NaN;

  Payoffs(Game game) {
    this.game =
        game.quiet()
            .drawingFrom(
                (seed, bound) -> {
                  throw new UnsearchableException("not decided: the score is drawn by lot");
                });
  }

  boolean areStakes() {
    return game.rulebook().isForStakes();
  }

  double of(State end) {
    if (Branches.isUnfinished(end)) {
      throw new UnsearchableException(
          "not decided: a rule gives some games up, and they have no value");
    }
    String first = end.players().get(0);
    if (!areStakes()) {
      return end.winners().size() != 1 ? 0.5 : end.winners().contains(first) ? 1 : 0;
    }
    Map<String, Double> scores = game.scores(end);
    double both = scores.values().stream().mapToDouble(each -> each).sum();
    if (Math.abs(both - sum) > 1e-9) {
      throw new UnsearchableException(
          "not decided: one player's gain is not always the other's loss, so there is no one best play");
    }
    sum = both;
    return scores.getOrDefault(first, 0.0);
  }

  double ofSecond(double ofFirst) {
    return (areStakes() ? sum : 1) - ofFirst;
  }
}
