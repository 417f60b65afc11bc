package ruleboard.search.odds;

import java.util.Arrays;
import java.util.Optional;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.search.Branches;
import ruleboard.search.UnsearchableException;

/** How best play mixes its choices in a game of two with secrets, by what its player has seen. */
public final class Strategy {
  private static final double NEAR_ENOUGH = 1e-3;
  private static final long MOST_WORK = 100_000_000L;
  private static final int PARTS = 1_000;

  /** A share that is smaller than this is left over from the first rounds of the solving. */
  private static final double LEAST_SHARE = 0.01;

  /** The number of all that a player has seen, or -1 if no game goes so. */
  private record Story(int number) {}

  private final SecretGame solved;

  private Strategy(SecretGame solved) {
    this.solved = solved;
  }

  /** Nothing, if the game takes more moves than the limit, or has no one best play. */
  public static Optional<Strategy> of(Game game, long limit) {
    try {
      SecretGame walk = SecretGame.byMoments(game, new Branches(game, limit), new Payoffs(game));
      if (Odds.readsSeed(game)) {
        return Optional.empty();
      }
      walk.solve(game.beforeSetup(2, 0).withoutTrail(), NEAR_ENOUGH, MOST_WORK);
      return Optional.of(new Strategy(walk));
    } catch (UnsearchableException unsolved) {
      return Optional.empty();
    }
  }

  /** The place of an option, unless best play never comes here. */
  public Optional<Integer> pick(Game game, Question question, Knowledge knowledge, Chance chance) {
    double[] shares =
        knowledge
            .recall(
                game,
                Story.class,
                new Story(0),
                (story, moment) -> new Story(solved.storyAfter(story.number, moment)))
            .map(story -> solved.shares(story.number, question, knowledge.now(question).sight()))
            .orElse(new double[0]);
    double all = Arrays.stream(shares).filter(share -> share >= LEAST_SHARE).sum();
    double left = all * chance.below(PARTS) / PARTS;
    for (int at = 0; at < shares.length; at++) {
      left -= shares[at] >= LEAST_SHARE ? shares[at] : 0;
      if (left < 0) {
        return Optional.of(at);
      }
    }
    return Optional.empty();
  }
}
