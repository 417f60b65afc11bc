package ruleboard.game;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import ruleboard.facts.Question;
import ruleboard.rules.state.PlayerView;

/**
 * All that one player has seen of a game, from which a bot works out what else may be so. Not
 * public API.
 */
public final class Knowledge {
  /**
   * A question that the player was asked, or a move that someone made in the open.
   *
   * @param sight what the player saw then
   * @param choice what was chosen; no picks as yet, if it is the question at hand
   */
  public record Moment(Object sight, Choice choice) {}

  private final State whole;
  private final String player;

  Knowledge(State whole, String player) {
    this.whole = whole;
    this.player = player;
  }

  /** Whether a player gets to know the answer to a question. */
  public static boolean isSeenBy(String player, Question question, State state, Game game) {
    return question.getPlayer().equals(player)
        || (question.getKind().equals(Onlooker.MOVE) && !game.isSealed(question, state));
  }

  /** The game as it is before anyone's sealed answer, if it has no other secret. */
  public Optional<State> openGame() {
    return whole.rules().hasSecrets()
        ? Optional.empty()
        : Optional.of(whole.with(whole.snapshot().reseeded(0), Envelope.EMPTY, null));
  }

  /** Whether a new deal of the hidden cards gives a whole game, as nothing else is hidden. */
  public boolean lacksOnlyCards() {
    return whole.rules().schema().hidesCards()
        && whole.rules().secretTypes().isEmpty()
        && whole.snapshot().past() == null;
  }

  /** The question at hand as a moment. */
  public Moment now(Question question) {
    return new Moment(whole.sightOf(player), new Choice(player, question.getKind(), List.of()));
  }

  /**
   * Takes the earlier moments in, one after another. The result so far is kept with the game, so
   * each is taken just once.
   *
   * @return nothing if the game was arranged, and not played
   */
  public <T> Optional<T> recall(
      Game game, Class<T> type, T start, BiFunction<T, Moment, T> takeIn) {
    Trail last = whole.trail();
    if (last == null) {
      return Optional.empty();
    }
    List<Object> key = List.of(player, type);
    Deque<Trail> since = new ArrayDeque<>();
    Trail from = last;
    while (from.before != null && !from.notes.containsKey(key)) {
      since.push(from);
      from = from.before;
    }
    T sofar = type.cast(requireNonNullElse(from.notes.remove(key), start));
    for (Trail next : since) {
      State before = requireNonNull(next.before).state(game);
      Choice choice = next.choice();
      if (before.questions().stream()
          .anyMatch(asked -> choice.answers(asked) && isSeenBy(player, asked, before, game))) {
        sofar = takeIn.apply(sofar, new Moment(before.sightOf(player), choice));
      }
    }
    last.notes.put(key, sofar);
    return Optional.of(sofar);
  }

  /** What the player sees, with the secrets of some other game. The two need not fit together. */
  public State withSecretsOf(State other) {
    return whole.with(
        PlayerView.withSecretsOf(
            whole.rules().schema(),
            whole.snapshot(),
            other.snapshot(),
            player,
            whole.rules().secretTypes()),
        Envelope.EMPTY,
        null);
  }
}
