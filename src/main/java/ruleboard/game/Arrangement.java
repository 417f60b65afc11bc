package ruleboard.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import ruleboard.board.Square;
import ruleboard.facts.Chance;
import ruleboard.facts.FactType;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.Guesses;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.Vocabulary;
import ruleboard.rules.state.FactWriter;
import ruleboard.rules.state.Snapshot;

/**
 * A game whose facts are set by hand, for scenarios and for asking "what if". It changes copies,
 * and checks no rule: keeping the facts sound is up to the caller.
 */
public class Arrangement {
  private final Game game;
  private final State from;
  private final List<Lasting> facts = new ArrayList<>();
  private Snapshot rest;

  public Arrangement(Game game, State from) {
    this.game = game;
    this.from = from;
    rest = from.snapshot();
    rest.facts().forEach(fact -> facts.add(fact.copy()));
  }

  /** The built-in facts of a class, to be changed in place. */
  public final <T extends Lasting> List<T> all(Class<T> type) {
    return facts.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Puts in a copy of a built-in fact, in place of any of its rank. */
  public final void put(Lasting fact) {
    facts.removeIf(old -> old.rank() == fact.rank());
    facts.add(fact.copy());
    facts.sort(Comparator.comparingInt(Lasting::rank));
  }

  /** Takes a built-in fact out of the game, with the authors' facts about it. */
  public final void remove(Lasting fact) {
    facts.remove(fact);
    if (hasFactsAbout(fact)) {
      rest = rest.without(stored -> stored.refersTo(fact.rank()));
    }
  }

  public final boolean hasFactsAbout(Lasting fact) {
    return rest.stored().stream().anyMatch(stored -> stored.refersTo(fact.rank()));
  }

  /** Takes out every declared fact of a type. */
  public final void removeAll(FactType type) {
    rest = rest.without(stored -> type.subtypes().contains(MergedPacks.asWritten(stored.type())));
  }

  /**
   * Adds a declared fact for each row, which has texts for some of its fields.
   *
   * @throws IllegalArgumentException if a text does not fit its field, and says why
   */
  public final void addAll(FactType type, List<Map<String, String>> rows) {
    Vocabulary vocabulary = Vocabulary.of(game.kit());
    FactWriter writer =
        new FactWriter(
            game.compiled().schema(),
            state().snapshot(),
            (held, text) ->
                held == Square.class
                    ? Square.parse(text).filter(game.board()::contains).map(Object.class::cast)
                    : held == Card.class
                        ? all(Cards.class).stream()
                            .findFirst()
                            .<Object>map(cards -> cards.card(text))
                        : vocabulary.read(held, text, game.boardOfRules(Object.class)));
    rows.forEach(row -> writer.add(type.name(), row));
    rest = writer.result();
  }

  /** Puts the game before the first phase of a register, with no question open. */
  public final Arrangement beforeRegister(int round, int register) {
    return before(round, game.compiled().schedule().firstOfRegister(register));
  }

  /** Puts the game before a phase, even if it had ended. Outside the registers, give register 0. */
  public final Arrangement before(int round, String phase, int register) {
    return before(round, game.compiled().schedule().indexOf(phase, register));
  }

  private Arrangement before(int round, int slot) {
    Snapshot.Clock clock = new Snapshot.Clock(round, slot, rest.clock().registers(), 0, false);
    rest =
        new Snapshot(rest.facts(), rest.stored(), List.of(), List.of(), clock, rest.seed(), null);
    return this;
  }

  /** Drops the open questions, so that their phase runs again from its start. */
  public final void beforeThisPhase() {
    rest =
        new Snapshot(
            rest.facts(),
            rest.stored(),
            List.of(),
            rest.outcomes(),
            rest.clock(),
            rest.seed(),
            null);
  }

  /** A value that is equal when the facts are alike, but for some built-in ones. */
  public static Object keyWithout(State state, Predicate<Lasting> ignored) {
    List<Object> parts = new ArrayList<>(state.snapshot().stored());
    state.snapshot().facts().stream()
        .filter(ignored.negate())
        .forEach(fact -> parts.add(fact.key()));
    return parts;
  }

  /** The outcome that a rule has named, even if the register is still being played out. */
  public static Optional<Outcome> outcomeNamed(State state) {
    return Optional.ofNullable(state.snapshot().outcome());
  }

  /**
   * A view with its hidden cards dealt anew and guesses in place of the rest, also in the past from
   * which an unfinished phase is fired again.
   */
  public static State imagined(State view, long seed, UnaryOperator<List<Lasting>> guess) {
    UnaryOperator<Lasting> dealt =
        fact ->
            fact instanceof Cards cards
                ? Guesses.redealt(cards, new Chance(Chance.derive(seed, 0)))
                : fact;
    return view.with(
        imagined(view.snapshot(), facts -> guess.apply(facts).stream().map(dealt).toList())
            .reseeded(seed));
  }

  private static Snapshot imagined(Snapshot known, UnaryOperator<List<Lasting>> guess) {
    Snapshot.Past past = known.past();
    return new Snapshot(
        guess.apply(known.facts().stream().map(Lasting::copy).toList()),
        known.stored(),
        known.questions(),
        known.outcomes(),
        known.clock(),
        known.seed(),
        past == null ? null : new Snapshot.Past(imagined(past.rest(), guess), past.replies()));
  }

  /** Takes out those that are about one built-in fact. */
  public final void removeAll(FactType type, Lasting about) {
    rest =
        rest.without(
            stored ->
                stored.refersTo(about.rank())
                    && type.subtypes().contains(MergedPacks.asWritten(stored.type())));
  }

  /** Takes out every declared fact. */
  public final void removeDeclared() {
    rest = rest.without(stored -> true);
  }

  /** A state in which these are the players, whatever facts there are about them. */
  public static State withPlayers(State state, List<String> players) {
    return state.with(players);
  }

  public final State state() {
    return from.with(
        new Snapshot(
            facts.stream().map(Lasting::copy).toList(),
            rest.stored(),
            rest.questions(),
            rest.outcomes(),
            rest.clock(),
            rest.seed(),
            rest.past()));
  }
}
