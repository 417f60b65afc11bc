package ruleboard.search;

import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.game.State;
import ruleboard.game.save.Recording;

/** Refuses a search whose answer would not be the truth about the game. */
public final class Searchable {
  private static final int MOST_CHOICES = 5_000;

  private Searchable() {}

  /**
   * Checks that the same choices always give the same game, and that a phase does not ask for ever.
   */
  public static void checkTree(Recording played) {
    Game game = played.game();
    State from = played.state();

    game.unrepeatableRule()
        .ifPresent(
            rule -> {
              throw new UnsearchableException(
                  "not decided: the rule "
                      + rule
                      + " takes its luck from Java or the clock, so the game has no one tree to search");
            });
    // One game lets a rule that never stops asking be named, where a search would only hit its
    // limit.
    Player random = Player.random(0);
    try (Playout playout = game.playout(from)) {
      for (int made = 0;
          made < MOST_CHOICES
              && playout.round() <= from.round() + 1
              && !playout.questions().isEmpty();
          made++) {
        Question question = playout.questions().get(0);
        playout.answer(question, random.pick(question, playout::state));
      }
    }
  }

  /** Checks that no luck has come into a game so far. */
  public static void checkNoLuck(Recording played) {
    Branches.checkNoLuck(
        played.game().beforeSetup(played.seats().size(), played.seed()), played.state());
  }

  /** Checks that there is such a thing as perfect play. */
  public static void checkSolvable(Game game) {
    if (game.hidesFacts()) {
      throw new UnsearchableException.Uncertain(
          "not decided: these rules hide facts with @seenBy, and a search would look at them");
    }
  }
}
