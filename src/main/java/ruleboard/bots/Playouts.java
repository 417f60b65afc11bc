package ruleboard.bots;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Options;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.Playout;
import ruleboard.search.Plays;
import ruleboard.search.SearchHints;

/** Plays imagined games out, as the rules' ratings and the kit's hints guide them. */
final class Playouts {
  /** Different moves may share a slot, which only blurs what is learnt of them. */
  static final int SLOTS = 1 << 13;

  /** How many moves a playout has, where points foretell the end. */
  private static final int SHORT = 2;

  private final Rewards rewards;
  private final SearchHints hints;
  private final Chance chance;
  private final int mostRounds;

  /** The moves of the game at hand. */
  private final List<Object> moves = new ArrayList<>();

  /** By slot, who first made the move after the point that the search has come back to. */
  private final @Nullable String[] makers = new String[SLOTS];

  private final int[] gameOfSlot = new int[SLOTS];
  private int games;

  Playouts(Game game, Rewards rewards, Chance chance) {
    this.rewards = rewards;
    this.chance = chance;
    hints = SearchHints.of(game);
    int squares = game.board().squares().size();
    // Rules that never end a game, or a huge board, must not hold up the search.
    mostRounds = game.isPlain() && squares > 1 ? Math.min(2 * squares + 10, 1000) : 200;
  }

  /** Options that are facts are copied from state to state, and so are known by their names. */
  static int slotOf(Question question, Object option) {
    int hash =
        (question.getOptions() instanceof Options<?> ? option : option.toString()).hashCode();
    return (hash ^ hash >>> 13) & (SLOTS - 1);
  }

  void beginGame() {
    games++;
    moves.clear();
  }

  int movesMade() {
    return moves.size();
  }

  void noteInTree(Object option) {
    moves.add(option);
  }

  /** Notes a move that came before all that have been noted. */
  void noteEarlier(int slot, String player) {
    gameOfSlot[slot] = games;
    makers[slot] = player;
  }

  boolean wasMade(int slot, String player) {
    return gameOfSlot[slot] == games && player.equals(makers[slot]);
  }

  Result playOut(Playout playout) {
    int lastRound = playout.round() + mostRounds;
    int movesLeft = rewards.canCutShort() ? SHORT : Integer.MAX_VALUE;
    for (List<Question> open = playout.questions();
        !open.isEmpty() && playout.round() < lastRound && movesLeft-- > 0;
        open = playout.questions()) {
      Question question = open.get(0);
      List<?> picks = picksFor(question, playout);
      playout.answer(question, picks);
      int slot = slotOf(question, picks.get(0));
      moves.add(picks.get(0));
      if (gameOfSlot[slot] != games) {
        noteEarlier(slot, question.getPlayer());
      }
    }
    return rewards.of(playout);
  }

  private List<?> picksFor(Question question, Playout playout) {
    if (question.getCount() > 1 || question.getDefaults() != null) {
      return Player.random(Plays.newSeed(chance)).pick(question, playout::state);
    }
    Object local = hints.followUp(question, moves, chance);
    if (local != null) {
      return List.of(local);
    }
    return List.of(
        question.getOptions() instanceof Options<?> rated
            ? rated.favourite(chance)
            : question.anyOption(chance));
  }
}
