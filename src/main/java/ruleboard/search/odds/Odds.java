package ruleboard.search.odds;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.game.save.Recording;
import ruleboard.search.Branches;
import ruleboard.search.UnsearchableException;

/**
 * What best play gives two players on average, in a game with luck, secrets or stakes.
 *
 * @param values by player, the score in a game for stakes, and otherwise the share of wins, with a
 *     draw as a half
 * @param within how far the true values can be from these, at most
 * @param move a best move, if one player is to choose and nothing is hidden
 */
public record Odds(Map<String, Double> values, double within, Optional<String> move) {
  /** Bounds that are further apart than this say too little. */
  private static final double WIDEST = 0.02;

  private static final double NEAR_ENOUGH = 2e-5;
  private static final long MOST_WORK = 3_000_000_000L;

  public static Odds of(Recording played, long limit) {
    Game game = played.game();
    State from = startOf(played);
    if (from.players().size() != 2) {
      throw new UnsearchableException(
          "not decided: with luck, secrets or stakes, only a game of two has one best play");
    }
    if (readsSeed(game)) {
      throw new UnsearchableException(
          "not decided: a rule reads the seed, so its luck cannot be counted");
    }
    Payoffs payoffs = new Payoffs(game);
    Bounds bounds = bounds(game, from, new Branches(game, limit), payoffs);
    double gap = Math.max(0, bounds.most() - bounds.least());
    if (gap > WIDEST) {
      throw new UnsearchableException(
          String.format(
              Locale.ROOT,
              "not decided: best play gives %s between %.3f and %.3f, and the search gets no nearer, as when a game need not end",
              from.players().get(0),
              bounds.least(),
              bounds.most()));
    }
    double first = (bounds.least() + bounds.most()) / 2;
    Map<String, Double> values = new LinkedHashMap<>();
    values.put(from.players().get(0), first);
    values.put(from.players().get(1), payoffs.ofSecond(first));
    return new Odds(values, gap / 2, bounds.move());
  }

  /** The moves that were made count only if they tell all that has happened. */
  private static State startOf(Recording played) {
    State start = played.game().beforeSetup(played.seats().size(), played.seed());
    State now = played.state();
    if (played.choices().isEmpty()) {
      return start.withoutTrail();
    }
    if (now.seed() != start.seed() || played.game().hasSecrets() || now.hasSealedAnswers()) {
      throw new UnsearchableException(
          "not decided: these moves do not tell what luck or secrets came with them; leave out --moves");
    }
    return now;
  }

  private static Bounds bounds(Game game, State from, Branches moves, Payoffs payoffs) {
    try {
      return game.hasSecrets()
          ? new SecretGame(game, moves, payoffs).solve(from, NEAR_ENOUGH, MOST_WORK)
          : new OpenGame(game, moves, payoffs).solve(from);
    } catch (OpenGame.NotOpen sealed) {
      return new SecretGame(game, moves, payoffs).solve(from, NEAR_ENOUGH, MOST_WORK);
    }
  }

  static boolean readsSeed(Game game) {
    return game.usages().stream().anyMatch(rule -> rule.has(".", "seed", "("));
  }
}
