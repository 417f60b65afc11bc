package ruleboard.bots;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.search.Plays;

/** Finds the moves after which the next player wins at once, where a search could not afford to. */
final class Blunders {
  /** Every move may lose, each to a reply of its own. */
  private static final int MOST_REPLIES = 20_000;

  private final Game game;
  private final String me;
  private int repliesLeft = MOST_REPLIES;

  /** The latest reply that won, which likely wins after the next move too. */
  private @Nullable Object threat;

  private Blunders(Game game, String me) {
    this.game = game;
    this.me = me;
  }

  /** The first of some options that does not lose at once, or else the very first. */
  static Object firstWithout(Game game, State state, List<Object> ranked) {
    Blunders blunders = new Blunders(game, state.questions().get(0).getPlayer());
    return ranked.stream()
        .filter(option -> !blunders.losesAtOnce(Plays.after(game, state, option)))
        .findFirst()
        .orElse(ranked.get(0));
  }

  private boolean losesAtOnce(State next) {
    if (next.isOver() || repliesLeft <= 0) {
      return !next.isOver() || isLost(next);
    }
    Question question = next.questions().get(0);
    if (next.questions().size() > 1
        || question.getCount() > 1
        || question.isRoll()
        || question.getPlayer().equals(me)) {
      return false;
    }
    List<?> replies = question.getOptions();
    Optional<Object> winning =
        Stream.<Object>concat(Stream.ofNullable(threat).filter(replies::contains), replies.stream())
            .filter(reply -> winsWith(next, reply))
            .findFirst();
    threat = winning.orElse(threat);
    return winning.isPresent();
  }

  private boolean winsWith(State state, Object reply) {
    repliesLeft--;
    State end = Plays.after(game, state, reply);
    return isLost(end) && end.winners().contains(state.questions().get(0).getPlayer());
  }

  private boolean isLost(State end) {
    return end.isOver() && !end.winners().isEmpty() && !end.winners().contains(me);
  }
}
