package ruleboard.bots;

import java.util.Collections;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.game.State;
import ruleboard.search.Branches;
import ruleboard.search.Plays;
import ruleboard.search.Solver;
import ruleboard.search.UnsearchableException;
import ruleboard.search.odds.Strategy;

/** Best play, in a game that is small enough to solve while a player waits. */
final class SmallGame {
  /** A game with more ways to go than this is not tried, though many may lead to one position. */
  private static final double MOST_GAMES = 1e14;

  private static final int PROBES = 5;
  private static final int LONGEST = 40;
  private static final int OPEN_LIMIT = 100_000;
  private static final int SECRET_LIMIT = 20_000;

  private final Game game;
  private final @Nullable Solver solver;
  private final @Nullable Strategy strategy;

  SmallGame(Game game, int players) {
    this.game = game;
    boolean hasOneResult = game.isPlain() && !game.rulebook().isForStakes();
    solver = hasOneResult && isSolved(game, players) ? new Solver(game, Long.MAX_VALUE) : null;
    strategy =
        game.hasSecrets() && players == 2 ? Strategy.of(game, SECRET_LIMIT).orElse(null) : null;
  }

  /** The place among a question's options of one that best play picks. */
  Optional<Integer> best(Question question, Knowledge knowledge, Chance chance) {
    if (strategy != null) {
      return strategy.pick(game, question, knowledge, chance);
    }
    if (solver == null) {
      return Optional.empty();
    }
    State state = knowledge.openGame().orElseThrow();
    Random random = new Random(Plays.newSeed(chance));
    try {
      return solver
          .solve(state, options -> Collections.shuffle(options, random))
          .move()
          .map(state.questions().get(0).getOptions()::indexOf);
    } catch (UnsearchableException notFromHere) {
      return Optional.empty();
    }
  }

  private static boolean isSolved(Game game, int players) {
    State start = game.start(players, 0).state();
    Chance chance = new Chance(0);
    try {
      for (int probe = 0; probe < PROBES; probe++) {
        State state = start;
        double games = 1;
        for (int made = 0; !state.isOver(); made++) {
          Question question = Branches.soleQuestion(state);
          games *= question.getOptions().size();
          if (games > MOST_GAMES || made > LONGEST) {
            return false;
          }
          state = Plays.after(game, state, question.anyOption(chance));
        }
      }
      return new Solver(game, OPEN_LIMIT).solve(start).move().isPresent();
    } catch (UnsearchableException tooLarge) {
      return false;
    }
  }
}
