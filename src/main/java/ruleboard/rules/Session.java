package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.facts.Watcher;
import ruleboard.pack.EngineChoice;
import ruleboard.rules.state.Snapshot;

/**
 * A game in progress, for one thread. If generated code fails in any way, Drools comes the same way
 * and goes on from there: it names the rule and the line, or else knows what to do.
 */
public final class Session implements AutoCloseable {
  private final Rules rules;
  private final Engines engines;
  private final Journal journal;
  private final boolean waitsForCode;
  private RunnerPool home;
  private Runner runner;
  private boolean isCompiled;

  /** Generated code that takes each step after Drools, to be compared with it. */
  private final @Nullable Runner twin;

  /**
   * How many events and changes listeners have been told of, and how many are left to pass over.
   */
  private long told;

  private long toldBefore;

  Session(Rules rules, Journal journal, EngineChoice choice) {
    this.rules = rules;
    this.journal = journal;
    engines = rules.engines();
    RunnerPool compiled = choice == EngineChoice.DROOLS ? null : engines.compiled();
    waitsForCode = choice == EngineChoice.AUTO && compiled == null;
    isCompiled = compiled != null && choice != EngineChoice.BOTH;
    home = isCompiled ? requireNonNull(compiled) : engines.drools;
    runner = home.take();
    twin = compiled != null && choice == EngineChoice.BOTH ? compiled.take() : null;
    attempt(journal::begin);
  }

  /** Reports every firing from here on. */
  public void trace(Consumer<Event> listener) {
    listen(
        each ->
            each.trace(
                event -> {
                  if (isNews()) {
                    listener.accept(event);
                  }
                }));
  }

  /** Reports every modified fact from here on. */
  public void watch(Watcher watcher) {
    listen(
        each ->
            each.listeners()
                .watch(
                    (fact, phase, cause) -> {
                      if (isNews()) {
                        watcher.modified(fact, phase, cause);
                      }
                    }));
  }

  /** Reports the owner and the name of each held fact that a firing uses from here on. */
  public void watchUses(BiConsumer<String, String> listener) {
    listen(
        each ->
            each.listeners()
                .watchUses(
                    (owner, name) -> {
                      if (isNews()) {
                        listener.accept(owner, name);
                      }
                    }));
  }

  /** Reports the place among the rules of each that fires from here on. */
  public void watchFirings(IntConsumer listener) {
    listen(
        each ->
            each.listeners()
                .watchFirings(
                    rule -> {
                      if (isNews()) {
                        listener.accept(rule);
                      }
                    }));
  }

  public boolean isOver() {
    return runner.isOver();
  }

  public boolean isWaiting() {
    return runner.isWaiting();
  }

  public int round() {
    return runner.round();
  }

  public List<Question> questions() {
    return runner.questions();
  }

  public @Nullable Outcome outcome() {
    return runner.outcome();
  }

  public Snapshot.Clock clock() {
    return runner.clock();
  }

  public Snapshot snapshot() {
    return runner.snapshot();
  }

  /** Runs the next phase, to its end or to its first questions. */
  public void runPhase() {
    if (isOver() || isWaiting()) {
      throw new IllegalStateException(isOver() ? "the game is over" : "a question is open");
    }
    take(Journal.PHASE);
  }

  /** Answers an open question, and runs its phase on to its end or to its next questions. */
  public void answer(Question question, List<?> picks) {
    int place = questions().indexOf(question);
    if (place < 0) {
      throw new IllegalArgumentException(question + " is not open");
    }
    answer(place, question, picks);
  }

  /** The same, given its place among those that are open. */
  public void answer(int place, Question question, List<?> picks) {
    Journal.Answering step = new Journal.Answering(place, question, List.copyOf(picks));
    if (!isCompiled) {
      take(step);
      return;
    }
    // Written out here and in proceed, so that Java's compiler sees one kind of step in each.
    journal.add(step);
    List<Question> open = runner.questions();
    try {
      runner.answer(question, step.picks());
    } catch (RuleFaultException fault) {
      handOver();
      open.stream().filter(other -> !other.equals(question)).forEach(runner::adopt);
    }
  }

  /** Runs phases until someone must choose or the game is over. */
  public void proceed() {
    if (isOver() || isWaiting()) {
      return;
    }
    if (!isCompiled) {
      take(Journal.PROCEED);
      return;
    }
    journal.add(Journal.PROCEED);
    try {
      runner.proceed();
    } catch (RuleFaultException fault) {
      handOver();
    }
  }

  /** Fires a phase that runs on request, and gives its scores. The game cannot go on afterwards. */
  public List<Score> request(String phase, int group) {
    take(each -> each.request(phase, group));
    return runner.scores();
  }

  @Override
  public void close() {
    home.giveBack(runner);
    if (twin != null) {
      requireNonNull(engines.compiled()).giveBack(twin);
    }
  }

  private void listen(Journal.Step attach) {
    if (isCompiled) {
      journal.add(attach);
    }
    attach.takeIn(runner);
  }

  private boolean isNews() {
    return ++told > toldBefore;
  }

  private void take(Journal.Step step) {
    if (isCompiled || twin != null || journal.isKept()) {
      journal.add(step);
    } else if (waitsForCode) {
      engines.noteSlowStep();
    }
    attempt(step);
  }

  private void attempt(Journal.Step step) {
    if (twin != null) {
      inBoth(step, twin);
      return;
    }
    try {
      step.takeIn(runner);
    } catch (RuleFaultException fault) {
      if (!isCompiled) {
        throw fault;
      }
      handOver();
    }
  }

  private void handOver() {
    engines.noteHandover();
    isCompiled = false;
    home = engines.drools;
    runner = home.take();
    toldBefore = told;
    told = 0;
    journal.begin(runner);
    journal.repeat(runner);
  }

  /** A step may fail, but then in both. */
  private void inBoth(Journal.Step step, Runner second) {
    Optional<RuleFaultException> inCode = faultOf(step, second);
    Optional<RuleFaultException> inDrools = faultOf(step, runner);
    if (inCode.isPresent() && inDrools.isPresent()) {
      throw inDrools.get();
    }
    if (inCode.isPresent()
        || inDrools.isPresent()
        || !runner.progress().equals(second.progress())) {
      throw Difference.between(rules, journal);
    }
  }

  private static Optional<RuleFaultException> faultOf(Journal.Step step, Runner in) {
    try {
      step.takeIn(in);
      return Optional.empty();
    } catch (RuleFaultException fault) {
      return Optional.of(fault);
    }
  }
}
