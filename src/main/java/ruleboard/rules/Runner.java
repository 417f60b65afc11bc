package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.Score;
import ruleboard.facts.Settings;
import ruleboard.facts.UnknownPastException;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.Alternation.Stage;
import ruleboard.rules.state.Freezer;
import ruleboard.rules.state.Snapshot;
import ruleboard.rules.state.Thawer;

/**
 * Runs the phases of one game at a time in one engine. It works on copies, so a fault leaves the
 * snapshot that it began from as it was.
 */
final class Runner {
  /** Rules that go this long without a question or an end never will. */
  private static final int MOST_SILENT_ROUNDS = 10_000;

  /** The same for the answers in one phase, with more on a large board. */
  private static final int MOST_ANSWERS = 1_000;

  private static final int MOST_ANSWERS_A_SQUARE = 4;

  private final Rules rules;

  private final Firings firings;
  private final WorkingFacts facts;
  private final RuleEngine engine;
  private final Alternation alternation;
  private final OpenQuestions asked;
  private final Watchdog.Post post;
  private GameConstants constants = new GameConstants("", new Settings(Map.of(), 0), 0);
  private List<String> players = List.of();
  private Chance chance = new Chance(0);
  private Phase phase = new Phase("", 0, 0);
  private Snapshot.@Nullable Past past;

  /** The snapshot of this moment, if it has been taken. */
  private @Nullable Snapshot taken;

  private final Cursor cursor;
  private boolean usable;
  private boolean isJudged;

  Runner(Rules rules, RuleEngine.Factory engines) {
    this.rules = rules;
    cursor = new Cursor(rules.schedule());
    firings = new Firings(rules.deferrable());
    facts = new WorkingFacts(rules.schema(), firings);
    engine = engines.newEngine(facts, firings);
    alternation = new Alternation(engine, rules.groupOfNoPhase());
    asked = new OpenQuestions(rules.schema());
    post = Watchdog.post((stack, what) -> engine.blame(stack, what, phase), rules::noteRunaway);
  }

  void load(GameConstants ofGame, List<String> seated, Snapshot from) {
    Snapshot.Past route = from.past();
    constants = ofGame;
    players = seated;
    isJudged = rules.groupOfNever() >= 0 && !ofGame.imagined();
    facts.deny(ofGame.denial());
    begin(route == null ? from : route.rest());
    if (route != null) {
      catchUp(route, from.questions(), from.seed());
    }
  }

  private void begin(Snapshot from) {
    usable = true;
    facts.clear(players);
    firings.forget();
    alternation.onRest(null);
    restore(from);
  }

  private void restore(Snapshot from) {
    cursor.set(from.clock());
    past = null;
    phase = cursor.slot().in(cursor.round);
    reseed(from.seed());
    guarded(
        () -> {
          Thawer copies = new Thawer(rules.schema(), from);
          insertAll(copies.builtIn());
          insertAll(copies.declared());
          facts.keepOrder();
          Held[] questions = new Held[from.questions().size()];
          for (int at = 0; at < questions.length; at++) {
            questions[at] = engine.insert(copies.question(from.questions().get(at)));
          }
          asked.set(List.of(questions), from.questions());
          if (!from.outcomes().isEmpty()) {
            from.outcomes().forEach(engine::insert);
          }
          if (facts.isWaiting()) {
            engine.enter(phase, group());
            alternation.forget(group());
          } else if (cursor.hasBegun()) {
            engine.forget(rules.groupOfNoPhase());
          }
        });
    taken = from;
  }

  private void insertAll(List<?> copies) {
    for (int at = 0; at < copies.size(); at++) {
      engine.insert(copies.get(at));
    }
  }

  /** Fires a phase again, with the same answers, as far as the question that stopped it. */
  private void catchUp(Snapshot.Past route, List<Question> open, long seed) {
    if (!facts.isWaiting()) {
      runPhase();
    }
    for (Snapshot.Reply reply : route.replies()) {
      Question question = asked.find(reply).orElse(null);
      if (question != null) {
        answer(question, reply.picks().stream().map(question.getOptions()::get).toList());
      } else if (!reply.mayLapse()) {
        throw new UnknownPastException();
      }
    }
    if (!facts.isInMidPhase() || !asked.showAs(open)) {
      throw new UnknownPastException();
    }
    taken = null;
    reseed(seed);
  }

  private void reseed(long seed) {
    chance = new Chance(seed, constants.lots());
    engine.setGlobals(constants, chance);
  }

  /**
   * Reports every firing from here on. A phase that a question has stopped is fired again first, so
   * that its facts keep their serial numbers, and what was hidden stays so.
   */
  void trace(Consumer<Event> listener) {
    Tracer tracer = new Tracer(rules, () -> phase);
    if (facts.isInterrupted()) {
      Snapshot.Past route = requireNonNull(past);
      List<Question> open = questions();
      long seed = chance.seed();
      engine.clear();
      begin(route.rest());
      facts.trace(tracer);
      catchUp(route, open, seed);
    } else {
      facts.trace(tracer);
    }
    tracer.tell(listener);
  }

  Listeners listeners() {
    return new Listeners(rules, engine, facts, firings, alternation, constants, () -> phase);
  }

  boolean isOver() {
    return cursor.over;
  }

  boolean isWaiting() {
    return facts.isWaiting();
  }

  int round() {
    return cursor.round;
  }

  List<Question> questions() {
    return asked.shown();
  }

  @Nullable Outcome outcome() {
    return cursor.over ? Snapshot.combined(facts.outcomes()) : null;
  }

  /** Runs the next phase, to its end or to its first questions. */
  void runPhase() {
    guarded(this::firePhase);
  }

  private void firePhase() {
    Schedule.Slot next = cursor.slot();
    if (next.onlyInSearch() && !constants.guided()) {
      cursor.advance(facts.hasOutcome());
      return;
    }
    past = rules.isInterruptible(next.group()) ? new Snapshot.Past(snapshot(), List.of()) : null;
    taken = null;
    phase = next.in(cursor.round);
    engine.enter(phase, next.group());
    fireOn(next.group(), Stage.OWN_OPENING);
    rollOn();
  }

  /** Answers an open question, and runs its phase on to its end or to its next questions. */
  void answer(Question question, List<?> picks) {
    if (rules.isInterruptible(group())) {
      Snapshot.Past sofar =
          facts.isInMidPhase() ? requireNonNull(past) : new Snapshot.Past(snapshot(), List.of());
      past = sofar.with(OpenQuestions.reply(question, picks));
    }
    Stage from = facts.isInterrupted() ? alternation.stage() : Stage.OWN;
    guarded(
        () -> {
          cursor.answers++;
          asked.replaceByAnswer(
              question,
              picks.isEmpty() && question.isRoll() ? List.of(question.rolled(chance)) : picks,
              engine);
          fireOn(group(), from);
          rollOn();
        });
  }

  /** Runs phases until someone must choose or the game is over. */
  void proceed() {
    guarded(this::firePhases);
  }

  private void firePhases() {
    for (int lastRound = cursor.round + MOST_SILENT_ROUNDS; !cursor.over && !facts.isWaiting(); ) {
      if (cursor.round > lastRound) {
        throw rules.silenceOf(MOST_SILENT_ROUNDS);
      }
      firings.allowFor(constants.squares());
      post.goOn();
      firePhase();
    }
  }

  Snapshot.Clock clock() {
    return cursor.clock();
  }

  Snapshot snapshot() {
    if (taken == null) {
      taken = snapshot(facts.freezer(engine));
    }
    return taken;
  }

  private Snapshot snapshot(Freezer freezer) {
    List<Question> questions = asked.freeze(freezer);
    return new Snapshot(
        freezer.builtIn(),
        freezer.stored(),
        questions,
        facts.outcomes(),
        clock(),
        chance.seed(),
        facts.isInMidPhase() ? past : null);
  }

  /** Empties it, and tells whether it can take another game. */
  boolean clear() {
    boolean whole = usable;
    usable = false;
    if (whole) {
      engine.clear();
    }
    return whole;
  }

  /** A value that is equal for two runners that have fired the same rules to the same end. */
  Object progress() {
    Snapshot now = snapshot();
    return List.of(
        firings.digest(),
        now.factsKey(),
        now.clock(),
        now.seed(),
        now.questions().stream()
            .map(
                question ->
                    List.of(question.toString(), question.getCount(), question.optionNames()))
            .toList(),
        scores().toString());
  }

  /** Lets a question that another runner has shown stand for its like here. */
  void adopt(Question question) {
    asked.showAs(List.of(question));
  }

  Phase phase() {
    return phase;
  }

  /** Leaves each open roll to chance. */
  private void rollOn() {
    if (!facts.hasRolled() || constants.stopsAtRolls()) {
      return;
    }
    for (int at = 0; at < questions().size(); at++) {
      Question roll = questions().get(at);
      if (roll.isRoll()) {
        cursor.answers++;
        taken = null;
        asked.replaceByAnswer(roll, List.of(roll.rolled(chance)), engine);
        fireOn(group(), Stage.OWN);
        at = -1;
      }
    }
  }

  /**
   * Fires a phase that runs on request, and keeps its {@link Score}s. The game cannot go on
   * afterwards.
   */
  void request(String name, int group) {
    guarded(
        () -> {
          engine.leave();
          facts.dropQuestions(engine);
          phase = new Phase(name, cursor.round, 0);
          engine.enter(phase, group);
          alternation.turn(group, Stage.OWN_OPENING);
        });
  }

  List<Score> scores() {
    return facts.scores();
  }

  private void fireOn(int group, Stage from) {
    if (alternation.fire(group, from)) {
      pauseOrEnd();
    } else {
      ask();
    }
  }

  private void pauseOrEnd() {
    if (facts.isWaiting() && facts.hasOutcome() && phase.getRegister() == 0) {
      facts.openQuestions().forEach(engine::delete);
    }
    if (facts.isWaiting()) {
      // A snapshot taken here would lack the fleeting facts, so this session goes without them too.
      if (facts.sweep(engine, rules.keepsAnswers(group()))) {
        alternation.forget(group());
      }
      if (facts.sort(engine)) {
        alternation.forget(group());
      }
      ask();
      return;
    }
    asked.clear();
    engine.leave();
    if (isJudged) {
      judge();
    }
    if (facts.sweep(engine, false) || rules.firesBetweenPhases() || isJudged) {
      engine.forget(rules.groupOfNoPhase());
    }
    if (facts.sort(engine)) {
      engine.forget(rules.groupOfNoPhase());
    }
    cursor.advance(facts.hasOutcome());
  }

  private void judge() {
    firings.allowFor(constants.squares());
    engine.enter(
        new Phase(PhaseSpec.NEVER, cursor.round, phase.getRegister()), rules.groupOfNever());
    alternation.turn(rules.groupOfNever(), Stage.OWN_OPENING);
    if (firings.current() != Firings.NONE) {
      throw rules.breachOf(firings.current(), phase);
    }
    engine.leave();
  }

  private void ask() {
    int most = MOST_ANSWERS + MOST_ANSWERS_A_SQUARE * constants.squares();
    if (cursor.answers >= most && facts.lastAsker() != Firings.NONE) {
      throw rules
          .written(facts.lastAsker())
          .faultInAsking(
              "never stops asking: the phase %s has had %d answers"
                  .formatted(phase.getName(), cursor.answers));
    }
    try {
      if (asked.open(facts.openQuestions())) {
        snapshot();
      }
    } catch (IllegalArgumentException unkeepable) {
      throw rules.written(facts.lastAsker()).faultInAsking("failed: " + unkeepable.getMessage());
    }
  }

  private int group() {
    return cursor.slot().group();
  }

  private void guarded(Runnable work) {
    if (!usable) {
      throw new IllegalStateException("this session is closed, or a rule has failed in it");
    }
    taken = null;
    firings.allowFor(constants.squares());
    post.begin();
    try {
      work.run();
    } catch (RuntimeException
        | StackOverflowError
        | AssertionError
        | LinkageError
        | OutOfMemoryError failure) {
      // An engine undoes nothing after a failure, so the session is not used again.
      usable = false;
      facts.clear(List.of());
      throw engine.blame(failure, phase);
    } finally {
      post.end();
    }
  }
}
