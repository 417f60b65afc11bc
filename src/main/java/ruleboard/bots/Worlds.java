package ruleboard.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Knowledge;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.search.Plays;

/**
 * Whole games that would have looked the same to one player so far. They come from firing the rules
 * with fresh luck and any unseen answers, so they owe nothing to the secrets of the real game.
 *
 * @param states each as it is after the last of the moments, or at its start
 * @param fit whether there are any such games; if not, these are the last that were found
 */
record Worlds(List<Knowledge.Moment> moments, List<State> states, boolean fit) {
  static final Worlds UNSEEN = new Worlds(List.of(), List.of(), true);

  private static final int ENOUGH = 64;

  /** How many tries go into one moment, and into beginning anew when no world is left. */
  private static final int TRIES = 4_000;

  private static final int TRIES_ANEW = 20_000;

  /** When beginning anew, how often luck may try to match each moment after the first. */
  private static final int RETRIES = 40;

  /** Others may have this many unseen questions between two moments. */
  private static final int MOST_UNSEEN = 200;

  /** Keeps the worlds that fit one more moment. Each stands just before that moment's choice. */
  Worlds after(Knowledge.Moment moment, Game game, int players, String player) {
    if (!fit) {
      return this;
    }
    List<Knowledge.Moment> all = Stream.concat(moments.stream(), Stream.of(moment)).toList();
    Sampler sampler = new Sampler(game, players, player, all);
    List<State> found = sampler.goOn(states);
    if (found.isEmpty() && !moments.isEmpty()) {
      found = sampler.beginAnew();
    }
    return found.isEmpty()
        ? new Worlds(all, states.isEmpty() ? sampler.anyStarts() : states, false)
        : new Worlds(all, found, true);
  }

  private static final class Sampler {
    private final Game game;
    private final int players;
    private final String player;
    private final List<Knowledge.Moment> moments;
    private final Chance chance;
    private int tries;

    /** Whether the last try took luck or an unseen answer, and so might go otherwise. */
    private boolean varied;

    Sampler(Game game, int players, String player, List<Knowledge.Moment> moments) {
      this.game = game;
      this.players = players;
      this.player = player;
      this.moments = moments;
      // Not the game's seed, which is a secret itself.
      chance = new Chance(Chance.derive(player.hashCode(), moments.size()));
    }

    /** Each world gets as many tries as the others, so that the likelier ones leave more heirs. */
    List<State> goOn(List<State> earlier) {
      List<State> found = new ArrayList<>();
      boolean anyVaried = true;
      while (anyVaried && found.size() < ENOUGH && tries < TRIES) {
        anyVaried = false;
        for (int at = 0; at < Math.max(1, earlier.size()); at++) {
          reach(moments.size() - 1, earlier.isEmpty() ? null : earlier.get(at))
              .ifPresent(found::add);
          anyVaried |= varied;
        }
      }
      while (found.size() > 2 * ENOUGH) {
        found.remove(chance.below(found.size()));
      }
      return found;
    }

    List<State> beginAnew() {
      List<State> found = new ArrayList<>();
      for (tries = 0; found.size() < ENOUGH && tries < TRIES_ANEW; ) {
        Optional<State> world = reach(0, null);
        for (int moment = 1; moment < moments.size() && world.isPresent(); moment++) {
          State from = world.get();
          world = reach(moment, from);
          for (int again = 0; world.isEmpty() && varied && again < RETRIES; again++) {
            world = reach(moment, from);
          }
        }
        world.ifPresent(found::add);
      }
      return found;
    }

    List<State> anyStarts() {
      return IntStream.range(0, ENOUGH).mapToObj(each -> start()).toList();
    }

    private State start() {
      return game.start(players, Plays.newSeed(chance)).state().withoutTrail();
    }

    /** One try at getting to a moment from a world at the one before, or from the start. */
    private Optional<State> reach(int moment, @Nullable State from) {
      tries++;
      long seed = Plays.newSeed(chance);
      Step step =
          from == null ? null : game.choose(from.reseeded(seed), moments.get(moment - 1).choice());
      State state = step == null ? start() : step.state();
      varied = step == null || state.seed() != seed;
      if (step != null && step.isRefused()) {
        return Optional.empty();
      }
      Knowledge.Moment wanted = moments.get(moment);
      for (int unseen = 0;
          state.questions().stream().noneMatch(wanted.choice()::answers);
          unseen++) {
        State now = state;
        Optional<Question> others =
            state.questions().stream()
                .filter(asked -> !Knowledge.isSeenBy(player, asked, now, game))
                .findFirst();
        if (others.isEmpty() || unseen == MOST_UNSEEN) {
          return Optional.empty();
        }
        varied = true;
        state = Plays.after(game, state, others.get(), others.get().anyAnswer(chance));
      }
      boolean fits =
          state.sightOf(player).equals(wanted.sight())
              && (moment == moments.size() - 1 || !game.answer(state, wanted.choice()).isRefused());
      return fits ? Optional.of(state) : Optional.empty();
    }
  }
}
