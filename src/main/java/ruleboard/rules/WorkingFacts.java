package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Answer;
import ruleboard.facts.Denial;
import ruleboard.facts.Lasting;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.rules.state.DeclaredType;
import ruleboard.rules.state.FactReader;
import ruleboard.rules.state.Freezer;
import ruleboard.rules.state.Schema;

/** A session's facts, by class and by how long they live. Its engine reports every change here. */
public final class WorkingFacts {
  private static final Comparator<Lasting> BY_RANK = Comparator.comparingInt(Lasting::rank);
  private static final Comparator<Object> BY_PLAYER =
      Comparator.comparing((Object question) -> ((Question) question).getPlayer())
          .thenComparing(question -> ((Question) question).getKind());

  private final Schema schema;
  private final Firings firings;
  private final Bag[] bags;
  private final IdentityHashMap<Class<?>, Bag> byClass = new IdentityHashMap<>();
  private final Bag[] builtIn;
  private final Bag[] declared;

  private final Bag questions;
  private final Bag outcomes;
  private final Bag answers;
  private int fleetingFacts;

  /** The bag that the latest of those went into. It often holds them all. */
  private int latestFleeting;

  private int askedAtOnce;
  private int lastAsker;
  private boolean hasRolled;
  private boolean observed;
  private List<String> players = List.of();
  private @Nullable Denial denial;
  private @Nullable Tracer tracer;
  private @Nullable Consumer<Object> onInserted;
  private @Nullable Consumer<Object> onModified;

  WorkingFacts(Schema schema, Firings firings) {
    this.schema = schema;
    this.firings = firings;
    List<Class<?>> classes = schema.classes();
    // The last holds the facts of every other class.
    bags = new Bag[classes.size() + 1];
    Arrays.setAll(
        bags,
        index ->
            new Bag(
                index, index < classes.size() ? lifeOf(classes.get(index)) : Bag.Life.FLEETING));
    classes.forEach(type -> byClass.put(type, bags[byClass.size()]));
    builtIn = living(Bag.Life.BUILT_IN);
    declared = living(Bag.Life.DECLARED);

    questions = living(Bag.Life.QUESTION)[0];
    outcomes = living(Bag.Life.OUTCOME)[0];
    answers = requireNonNull(byClass.get(Answer.class));
    latestFleeting = answers.index;
  }

  /** One for each of the schema's classes, and one for the rest. */
  public Bag[] bags() {
    return bags;
  }

  public Bag bagFor(Object fact) {
    Bag bag = byClass.get(fact.getClass());
    return bag == null ? bags[bags.length - 1] : bag;
  }

  public void inserted(Held held) {
    Bag.Life life = held.bag.life;
    if (life == Bag.Life.FLEETING) {
      fleetingFacts++;
      latestFleeting = held.bag.index;
      if (held.fact instanceof Score score) {
        checkPlayer(score);
      }
    } else if (life == Bag.Life.QUESTION) {
      Question question = (Question) held.fact;
      if (denial != null) {
        withhold(question, denial);
      }
      askedAtOnce += question.isAtOnce() ? 1 : 0;
      hasRolled |= question.isRoll();
      lastAsker = firings.current();
    } else if (life == Bag.Life.OUTCOME) {
      checkWinners((Outcome) held.fact);
    }
    held.bag.add(held);
    if (observed) {
      tellOfInsert(held);
    }
  }

  private void withhold(Question question, Denial denied) {
    if (question.getPlayer().equals(denied.player()) && !question.isRoll()) {
      FactReader names =
          Freezer.holdsFacts(schema, question) ? new FactReader(schema, false) : null;
      Predicate<Object> covered = denied.optionsOf(question);
      question.withhold(option -> covered.test(names == null ? option : names.optionName(option)));
    }
  }

  void deny(@Nullable Denial denied) {
    denial = denied;
  }

  /** The same for a phase, of which there is never more than one. */
  public void entered(Held phase) {
    phase.bag.holdOnly(phase);
    if (observed) {
      tellOfInsert(phase);
    }
  }

  public void left(Held phase) {
    if (tracer != null) {
      tracer.deleted(phase);
    }
    phase.bag.clear();
  }

  private void tellOfInsert(Held held) {
    if (onInserted != null) {
      onInserted.accept(held.fact);
    }
    if (tracer != null) {
      tracer.inserted(held);
    }
  }

  public void modified(Held held) {
    held.bag.unsorted = true;
    firings.noteChange();
    if (observed) {
      tellOfChange(held);
    }
  }

  private void tellOfChange(Held held) {
    if (onModified != null) {
      onModified.accept(held.fact);
    }
    if (tracer != null) {
      tracer.modified(held);
    }
  }

  public void deleted(Held held) {
    if (tracer != null) {
      tracer.deleted(held);
    }
    held.bag.remove(held);
    if (held.bag.life == Bag.Life.FLEETING) {
      fleetingFacts--;
    } else if (held.bag.life == Bag.Life.QUESTION && ((Question) held.fact).isAtOnce()) {
      askedAtOnce--;
    }
  }

  /** Whether a question must be answered before another rule fires. */
  public boolean isInterrupted() {
    return askedAtOnce > 0;
  }

  /** Whether anything listens, and so may ask what a firing has matched. */
  public boolean isObserved() {
    return observed;
  }

  /** What is told of each firing, if anything is. */
  public @Nullable Tracer tracer() {
    return tracer;
  }

  void clear(List<String> ofGame) {
    for (Bag bag : bags) {
      if (bag.size > 0) {
        bag.clear();
      }
    }
    players = ofGame;
    fleetingFacts = 0;
    askedAtOnce = 0;
    hasRolled = false;
    lastAsker = Firings.NONE;
    observed = false;
    tracer = null;
    onInserted = null;
    onModified = null;
  }

  void trace(Tracer listener) {
    observed = true;
    tracer = listener;
    for (Bag bag : bags) {
      bag.all().forEach(listener::remember);
    }
  }

  /** Has every match fire by itself, with none left for later. */
  void observe() {
    observed = true;
  }

  void onInserted(Consumer<Object> listener) {
    observed = true;
    onInserted = listener;
  }

  void onModified(Consumer<Object> listener) {
    observed = true;
    onModified = listener;
  }

  /** Whether the phase waits with facts that a snapshot lacks. */
  boolean isInMidPhase() {
    return isInterrupted() || (answers.size > 0 && isWaiting());
  }

  /** The phase that rules can match; between two there is none. */
  @Nullable Phase phase() {
    Held held = requireNonNull(byClass.get(Phase.class)).first;
    return held == null ? null : (Phase) held.fact;
  }

  boolean isWaiting() {
    return questions.size > 0;
  }

  /** Whether any question of this session has been a roll. */
  boolean hasRolled() {
    return hasRolled;
  }

  boolean hasOutcome() {
    return outcomes.size > 0;
  }

  /** The rule that asked last, if one has in this session. */
  int lastAsker() {
    return lastAsker;
  }

  /**
   * The questions that must be answered next: by player, if they are at once or have been sorted.
   */
  List<Held> openQuestions() {
    if (questions.size == 1) {
      return List.of(requireNonNull(questions.first));
    }
    List<Held> open = questions.all();
    if (isInterrupted()) {
      open.removeIf(held -> !((Question) held.fact).isAtOnce());
      open.sort(Comparator.comparing(held -> held.fact, BY_PLAYER));
    }
    return open;
  }

  void dropQuestions(RuleEngine engine) {
    while (questions.first != null) {
      engine.delete(questions.first);
    }
  }

  List<Score> scores() {
    Bag scores = byClass.get(Score.class);
    return scores == null ? List.of() : factsOf(scores, Score.class);
  }

  List<Outcome> outcomes() {
    return outcomes.size == 0 ? List.of() : factsOf(outcomes, Outcome.class);
  }

  private static <T> List<T> factsOf(Bag bag, Class<T> type) {
    if (bag.size == 1) {
      return List.of(type.cast(requireNonNull(bag.first).fact));
    }
    List<T> facts = new ArrayList<>(bag.size);
    for (Held held = bag.first; held != null; held = held.next) {
      facts.add(type.cast(held.fact));
    }
    return Collections.unmodifiableList(facts);
  }

  /**
   * Puts the facts in the order that a snapshot gives them, and tells whether that has left the
   * engine with matches to forget.
   */
  boolean sort(RuleEngine engine) {
    boolean matchesAgain = false;
    for (Bag bag : declared) {
      if (bag.unsorted && bag.sort(schema::compare)) {
        matchesAgain |= engine.gatherAgain(bag);
      }
    }
    if (questions.size > 1) {
      questions.sort(BY_PLAYER);
    }
    return matchesAgain;
  }

  /** Takes the order that the facts have as the right one. */
  void keepOrder() {
    for (Bag bag : declared) {
      bag.unsorted = false;
    }
  }

  /** Deletes the facts that do not last, and tells whether there were any. */
  boolean sweep(RuleEngine engine, boolean keepAnswers) {
    boolean any = fleetingFacts != (keepAnswers ? answers.size : 0);
    if (any) {
      deleteFleeting(engine, keepAnswers);
    }
    return any;
  }

  private void deleteFleeting(RuleEngine engine, boolean keepAnswers) {
    int first = bags[latestFleeting].size == fleetingFacts ? latestFleeting : 0;
    for (int at = first; at < bags.length && fleetingFacts > 0; at++) {
      Bag bag = bags[at];
      // The engine itself withdraws a logical insertion.
      Held held =
          bag.life != Bag.Life.FLEETING || (keepAnswers && at == answers.index) ? null : bag.last;
      while (held != null) {
        if (engine.isLogical(held)) {
          held = held.previous;
        } else {
          engine.delete(held);
          held = bag.last;
        }
      }
    }
  }

  Freezer freezer(RuleEngine engine) {
    List<Lasting> own = lasting(builtIn, Lasting.class, engine);
    if (own.size() > 1) {
      own.sort(BY_RANK);
    }
    return new Freezer(schema, own, lasting(declared, Object.class, engine));
  }

  private static <T> List<T> lasting(Bag[] from, Class<T> type, RuleEngine engine) {
    List<T> facts = new ArrayList<>(4);
    for (Bag bag : from) {
      for (Held held = bag.first; held != null; held = held.next) {
        if (!engine.isLogical(held)) {
          facts.add(type.cast(held.fact));
        }
      }
    }
    return facts;
  }

  private void checkPlayer(Score score) {
    if (score.getDoubt().isEmpty() && !players.contains(score.getPlayer())) {
      throw new IllegalArgumentException(
          "it gives points to \"%s\", but the players are %s"
              .formatted(score.getPlayer(), String.join(", ", players)));
    }
  }

  private void checkWinners(Outcome outcome) {
    if (outcome.result() == Outcome.Result.WON && outcome.winners().isEmpty()) {
      throw new IllegalArgumentException("it says that the game is won, and names no winner");
    }
    for (String winner : outcome.winners()) {
      if (!players.contains(winner)) {
        throw new IllegalArgumentException(
            "it says that \"%s\" has won, but the players are %s"
                .formatted(winner, String.join(", ", players)));
      }
    }
  }

  private Bag[] living(Bag.Life life) {
    return Stream.of(bags).filter(bag -> bag.life == life).toArray(Bag[]::new);
  }

  private Bag.Life lifeOf(Class<?> type) {
    DeclaredType own = schema.declared(type);
    if (own != null && own.notes().lasting()) {
      return Bag.Life.DECLARED;
    }
    if (Lasting.class.isAssignableFrom(type)) {
      return Bag.Life.BUILT_IN;
    }
    return Map.<Class<?>, Bag.Life>of(
            Phase.class,
            Bag.Life.PHASE,
            Question.class,
            Bag.Life.QUESTION,
            Outcome.class,
            Bag.Life.OUTCOME)
        .getOrDefault(type, Bag.Life.FLEETING);
  }
}
