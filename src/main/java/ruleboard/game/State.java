package ruleboard.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.facts.Chance;
import ruleboard.facts.Fact;
import ruleboard.facts.InTurn;
import ruleboard.facts.Lasting;
import ruleboard.facts.Options;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.ShownPile;
import ruleboard.rules.Rules;
import ruleboard.rules.state.FactReader;
import ruleboard.rules.state.PlayerView;
import ruleboard.rules.state.Snapshot;
import ruleboard.rules.state.StoredFact;

/** A game at one moment: an immutable value. Facts that it hands out are copies. */
@PublicApi
public final class State {
  private final Rules rules;
  private final List<String> players;
  private final Snapshot snapshot;

  private final Envelope envelope;
  private final @Nullable Trail trail;

  /** Of a view, all that its player has seen. */
  private final @Nullable Knowledge knowledge;

  State(Rules rules, List<String> players, Snapshot snapshot) {
    this(rules, players, snapshot, Envelope.EMPTY, null, null);
  }

  private State(
      Rules rules,
      List<String> players,
      Snapshot snapshot,
      Envelope envelope,
      @Nullable Trail trail,
      @Nullable Knowledge knowledge) {
    this.rules = rules;
    this.players = players;
    this.snapshot = snapshot;
    this.envelope = envelope;
    this.trail = trail;
    this.knowledge = knowledge;
  }

  /** The players' names: their marks, or the numbers of their robots. */
  public List<String> players() {
    return players;
  }

  /**
   * What players must choose before the game can go on. They may answer in any order, and the rules
   * get the answers of several when the last is in.
   */
  public List<Question> questions() {
    return envelope.unanswered(snapshot.questions());
  }

  /** Whether some have answered what others have yet to. Not public API. */
  public boolean hasSealedAnswers() {
    return !envelope.isEmpty();
  }

  /** Whether a question has stopped a phase before its rules came to rest. Not public API. */
  public boolean isMidway() {
    return snapshot.past() != null;
  }

  /** The first open question to a player. */
  public Optional<Question> questionTo(String player) {
    return questions().stream().filter(question -> question.getPlayer().equals(player)).findFirst();
  }

  public boolean isOver() {
    return snapshot.clock().over();
  }

  /** How the game ended, once it has. */
  public Optional<Outcome> outcome() {
    return isOver() ? Optional.ofNullable(snapshot.outcome()) : Optional.empty();
  }

  /** The winner, or the first of several. */
  public Optional<String> winner() {
    return outcome().map(Outcome::winner);
  }

  /** Everyone who has won. */
  public List<String> winners() {
    return outcome().map(Outcome::winners).orElse(List.of());
  }

  /** Every lasting fact, the built-in ones first. */
  public List<Fact> facts() {
    return new FactReader(rules.schema(), false).facts(snapshot);
  }

  /** The facts that tools list: those that authors declared, less their bookkeeping. */
  public List<Fact> listedFacts() {
    return snapshot.stored().isEmpty() ? List.of() : facts().stream().filter(Fact::listed).toList();
  }

  /** The round, or in a game of marks the move, from 1. It is 0 before setup is done. */
  public int round() {
    return snapshot.clock().round();
  }

  /** The phase that is waiting for an answer, that comes next, or that ended the game. */
  public String phase() {
    return rules.schedule().slot(snapshot.clock().slot()).phase();
  }

  /** The register of that phase, or 0 if it is outside the registers. */
  public int register() {
    return rules.schedule().slot(snapshot.clock().slot()).register();
  }

  /** The moves or rounds played, counting one in which the game ended. */
  public int turns() {
    return rules.turns(snapshot.clock());
  }

  /** How many registers have been played since the start. */
  public int registersPlayed() {
    return snapshot.clock().registers();
  }

  /** In a game of marks or pieces, whose turn it is, or was when the game ended. */
  public Optional<String> playerInTurn() {
    return all(InTurn.class).findFirst().map(InTurn::getPlayer);
  }

  /** A kit's own facts of one class, by rank. Not public API. */
  public <T extends Lasting> Stream<T> builtIn(Class<T> type) {
    return all(type).map(fact -> type.cast(fact.copy()));
  }

  /** What stands where, for drawing. */
  public Scene scene() {
    return new Scene(
        all(Lasting.class)
            .map(Lasting::marksToDraw)
            .filter(marks -> !marks.isEmpty())
            .findFirst()
            .orElse(Map.of()),
        all(Lasting.class).flatMap(fact -> fact.standee().stream()).toList(),
        listedFacts().stream().map(Scene.Token::of).toList(),
        all(InTurn.class).findFirst().map(InTurn::picture).orElse(null),
        all(Cards.class).findFirst().map(ShownPile::allOf).orElse(List.of()));
  }

  /**
   * What a player may know: no seed, no deck, and nobody else's cards, hidden facts or questions.
   */
  public State viewOf(String player) {
    Snapshot open =
        new Snapshot(
            snapshot.facts(),
            snapshot.stored(),
            questions(),
            snapshot.outcomes(),
            snapshot.clock(),
            snapshot.seed(),
            snapshot.past());
    return new State(
        rules,
        players,
        PlayerView.of(rules.schema(), open, player, register()),
        Envelope.EMPTY,
        null,
        new Knowledge(this, player));
  }

  /** What a player has seen so far, of a whole game or of their view. Not public API. */
  public Knowledge knowledgeOf(String player) {
    return knowledge == null ? new Knowledge(this, player) : knowledge;
  }

  /** A value that is equal for two states that look the same to a player. Not public API. */
  public Object sightOf(String player) {
    List<Choice> own =
        envelope.sealed().stream().filter(choice -> choice.player().equals(player)).toList();
    return List.of(PlayerView.sight(rules.schema(), snapshot, player), own);
  }

  /**
   * This state for a game that is only imagined, which need not remember its choices. Not public
   * API.
   */
  public State withoutTrail() {
    return with(snapshot, envelope, null);
  }

  /** Where the game's luck stands. It changes only when a rule uses chance. */
  public long seed() {
    return snapshot.seed();
  }

  /** This state with other luck from here on. */
  public State reseeded(long seed) {
    return with(snapshot.reseeded(seed), envelope, null);
  }

  /**
   * A value that is equal for equal positions, however they came about. A position is all that a
   * rule can read: the facts, the open questions, and the round if any rule reads it.
   */
  public Object positionKey() {
    List<Object> parts = snapshot.factsKey(this::isRead);
    for (Question question : questions()) {
      Object options =
          question.getOptions() instanceof Options<?> indexed
              ? indexed.key()
              : question.optionNames();
      parts.add(List.of(question.getPlayer(), question.getKind(), question.getCount(), options));
    }
    if (hasSealedAnswers()) {
      parts.add(envelope);
    }
    if (rules.readsRound()) {
      parts.add(round());
    }
    return parts;
  }

  /**
   * A value that is equal where players would say that the position is the same. Unlike the key, it
   * leaves out the round, the last move and what is remembered of earlier ones. Not public API.
   */
  public Object likeness() {
    List<Object> parts = new ArrayList<>();
    snapshot.facts().stream().filter(this::isRead).forEach(fact -> parts.add(fact.likeness()));
    parts.add(snapshot.stored());
    parts.add(snapshot.outcomes());
    parts.add(envelope);
    for (Question question : questions()) {
      parts.add(question.getPlayer());
      parts.add(question.getKind());
      if (!(question.getOptions() instanceof Options<?>)) {
        parts.add(question.optionNames());
      }
    }
    return List.copyOf(parts);
  }

  /** A hash of its likeness, by which a bot knows a position again. Not public API. */
  public long fingerprint() {
    long hash = snapshot.clock().slot() + (rules.readsRound() ? 1000L * round() : 0);
    for (Lasting fact : snapshot.facts()) {
      hash = Chance.derive(hash, fact.fingerprint());
    }
    for (StoredFact fact : snapshot.stored()) {
      hash = Chance.derive(hash, fact.type().hashCode());
      for (Object value : fact.values()) {
        hash = Chance.derive(hash, Objects.hashCode(value));
      }
    }
    for (Question question : snapshot.questions()) {
      hash =
          Chance.derive(
              hash, 31L * question.getPlayer().hashCode() + question.getKind().hashCode());
    }
    return Chance.derive(hash, snapshot.clock().answers());
  }

  Optional<Options<?>> movesOnOffer() {
    return all(InTurn.class).findFirst().map(InTurn::onOffer);
  }

  private boolean isRead(Lasting fact) {
    return rules.readsCards() || !(fact instanceof Cards);
  }

  Snapshot snapshot() {
    return snapshot;
  }

  State with(List<String> others) {
    return new State(rules, others, snapshot);
  }

  State with(Snapshot other) {
    return new State(rules, players, other);
  }

  State with(Snapshot other, Envelope sealed, @Nullable Trail way) {
    return new State(rules, players, other, sealed, way, null);
  }

  Rules rules() {
    return rules;
  }

  Envelope envelope() {
    return envelope;
  }

  @Nullable Trail trail() {
    return trail;
  }

  private <T> Stream<T> all(Class<T> type) {
    return snapshot.facts().stream().filter(type::isInstance).map(type::cast);
  }

  private List<Object> parts() {
    List<Object> asked =
        questions().stream()
            .<Object>map(
                question ->
                    List.of(question.getPlayer(), question.getKind(), question.optionNames()))
            .toList();
    return List.of(snapshot.factsKey(), asked, envelope, round(), isOver(), snapshot.seed());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof State state && parts().equals(state.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  /** Every fact, a line each. Two states that read the same play the same, luck apart. */
  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        "round "
            + round()
            + ", "
            + phase()
            + (register() == 0 ? "" : " of register " + register()));
    snapshot.facts().forEach(fact -> lines.add(fact + ": " + fact.describe()));
    facts().stream().skip(snapshot.facts().size()).forEach(fact -> lines.add(fact.toString()));
    questions().forEach(question -> lines.add(question.toString()));
    outcome().ifPresent(outcome -> lines.add(outcome.toString()));
    return lines.toString();
  }
}
