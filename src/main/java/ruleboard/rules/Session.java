package ruleboard.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.event.rule.AgendaEventListener;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.facts.Chance;
import ruleboard.facts.Event;
import ruleboard.facts.Outcome;
import ruleboard.facts.Phase;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Settings;
import ruleboard.facts.Watcher;

/**
 * A game in progress inside Drools, for one thread. It works on copies, so a fault leaves the
 * snapshot that it began from as it was.
 */
public final class Session implements AutoCloseable {
  /** Rules that go this long without a question or an end never will. */
  private static final int MOST_SILENT_ROUNDS = 10_000;

  private final Rules rules;
  private final Schedule schedule;
  private final StatefulKnowledgeSessionImpl session;
  private final WorkingFacts facts;
  private final Firing firing;
  private final Watchdog.Post post;

  private GameConstants table = new GameConstants("", new Settings(Map.of()), 0);
  private Chance chance = new Chance(0);
  private Phase phase = new Phase("", 0, 0);
  private @Nullable FactHandle phaseHandle;
  private int round;
  private int slot;
  private int registers;
  private boolean over;
  private boolean usable;

  Session(Rules rules, KieBase base) {
    this.rules = rules;
    schedule = rules.schedule();
    session = SessionFactory.newSession(base);
    facts = new WorkingFacts(rules, session);
    firing = new Firing(rules, session);
    post = Watchdog.post(thread -> blame().stuck(thread.getStackTrace()));
  }

  void load(GameConstants onto, Snapshot from) {
    table = onto;
    chance = new Chance(from.seed());
    round = from.round();
    slot = from.slot();
    registers = from.registers();
    over = from.over();
    phaseHandle = null;
    phase = newPhase();
    usable = true;
    session.setGlobal("board", table.board());
    session.setGlobal("settings", table.settings());
    session.setGlobal("chance", chance);
    guarded(
        () -> {
          facts.load(from);
          if (facts.isWaiting()) {
            phaseHandle = session.insert(phase);
            firing.forgetMatches(phase.getName());
          } else if (slot > 0 || round > 1) {
            firing.forgetMatches(null);
          }
        });
  }

  /** Reports every firing from here on. */
  public void trace(Consumer<Event> listener) {
    Tracer tracer = new Tracer(rules, firing, () -> phase, listener);
    facts.lasting().forEach(tracer::remember);
    session.addEventListener((RuleRuntimeEventListener) tracer);
    session.addEventListener((AgendaEventListener) tracer);
  }

  /** Reports every modified fact from here on. */
  public void watch(Watcher watcher) {
    Supplier<String> cause =
        () -> firing.cause().orElseGet(() -> requireNonNull(firing.current()).getRule().getName());
    facts.onModified(fact -> watcher.modified(fact, phase, cause));
  }

  public boolean isOver() {
    return over;
  }

  public boolean isWaiting() {
    return facts.isWaiting();
  }

  public int round() {
    return round;
  }

  public List<Question> questions() {
    return facts.questions();
  }

  public @Nullable Outcome outcome() {
    return over ? facts.outcome() : null;
  }

  /** Runs the next phase, to its end or to its first questions. */
  public void runPhase() {
    if (over || facts.isWaiting()) {
      throw new IllegalStateException(over ? "the game is over" : "a question is open");
    }
    guarded(
        () -> {
          phase = newPhase();
          phaseHandle = session.insert(phase);
          firing.open(phase.getName());
          pauseOrEnd();
        });
  }

  /** Answers an open question, and runs its phase on to its end or to its next questions. */
  public void answer(Question question, List<?> picks) {
    guarded(
        () -> {
          facts.replaceByAnswer(question, picks);
          firing.resume(phase.getName());
          pauseOrEnd();
        });
  }

  /** Runs phases until someone must choose or the game is over. */
  public void proceed() {
    int lastRound = round + MOST_SILENT_ROUNDS;
    while (!over && !facts.isWaiting()) {
      if (round > lastRound) {
        throw blame().endless(MOST_SILENT_ROUNDS);
      }
      runPhase();
    }
  }

  public Snapshot snapshot() {
    return new Snapshot(
        facts.builtInCopies(),
        facts.declaredAsValues(),
        facts.questions(),
        facts.outcome(),
        over,
        round,
        slot,
        registers,
        chance.seed());
  }

  @Override
  public void close() {
    if (usable) {
      usable = false;
      session.reset();
      rules.release(this);
    }
  }

  private void pauseOrEnd() {
    if (facts.isWaiting() && facts.outcome() != null && phase.getRegister() == 0) {
      facts.dropQuestions();
    }
    if (facts.isWaiting()) {
      // A snapshot taken here would lack the fleeting facts, so this session goes without them too.
      if (facts.sweep()) {
        firing.forgetMatches(phase.getName());
      }
      return;
    }
    session.delete(phaseHandle);
    phaseHandle = null;
    if (facts.sweep()) {
      firing.forgetMatches(null);
    }
    advance();
  }

  private void advance() {
    boolean mayEnd = schedule.mayEndAfter(slot);
    registers += mayEnd && phase.getRegister() > 0 ? 1 : 0;
    if (mayEnd && facts.outcome() != null) {
      over = true;
    } else if (++slot == schedule.size() || slot == schedule.firstOfRound()) {
      slot = schedule.firstOfRound();
      round++;
    }
  }

  private Phase newPhase() {
    Schedule.Slot now = schedule.slot(slot);
    return new Phase(now.phase(), round, now.register());
  }

  private void guarded(Runnable work) {
    if (!usable) {
      throw new IllegalStateException("this session is closed, or a rule has failed in it");
    }
    firing.allowFor(table);
    post.begin();
    try {
      work.run();
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError failure) {
      RuleFaultException fault = blame().failed(failure);
      // Drools undoes nothing after a failure, so the session is not used again.
      usable = false;
      session.dispose();
      throw fault;
    } catch (OutOfMemoryError full) {
      usable = false;
      session.dispose();
      throw blame().ifGreedy(full);
    } finally {
      post.end();
    }
  }

  private Blame blame() {
    return new Blame(rules.packs(), firing, phase);
  }
}
