package ruleboard.analysis.search;

import java.util.List;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.facts.UnknownPastException;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.State;

/**
 * Plays any game of turns by firing its rules: by looking ahead if they appraise positions, and
 * otherwise by playing games out. Its budgets are in moves, so a seed repeats.
 */
public final class GeneralBot {
  private static final int MOVES_AHEAD = 1_000;
  private static final int MOVES_PLAYED_OUT = 10_000;

  private final Game game;

  public GeneralBot(Game game) {
    this.game = game.quiet();
  }

  public Player player(long seed) {
    return (question, view) -> {
      if (question.getCount() > 1 || question.getOptions().size() == 1) {
        return Player.random(seed).pick(question, view);
      }
      try {
        State seen = view.get().reseeded(seed);
        return List.of(
            question
                .getOptions()
                .get(seen.questions().get(0).getOptions().indexOf(best(seen, new Chance(seed)))));
      } catch (UnsearchableException severalPicks) {
        return Player.random(seed).pick(question, view);
      } catch (RuleFaultException | UnknownPastException failed) {
        if (!game.hidesFacts()) {
          throw failed;
        }
        // The rules may need a fact that this player cannot see.
        return Player.random(seed).pick(question, view);
      }
    };
  }

  private Object best(State state, Chance chance) {
    Question question = state.questions().get(0);
    if (game.answers(Score.APPRAISAL)) {
      return new Lookahead(game, question.getPlayer(), MOVES_AHEAD).best(state, chance);
    }
    for (Object option : question.getOptions()) {
      if (Moves.play(game.stoppingAtRolls(), state, option)
          .winners()
          .contains(question.getPlayer())) {
        return option;
      }
    }
    return new TreeSearch(game, chance, MOVES_PLAYED_OUT).rank(state).get(0);
  }
}
