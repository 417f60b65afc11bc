package ruleboard.rules.compiled;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;
import ruleboard.rules.Bag;
import ruleboard.rules.Firings;
import ruleboard.rules.Held;
import ruleboard.rules.RuleEngine;
import ruleboard.rules.Tracer;
import ruleboard.rules.WorkingFacts;

/**
 * Fires the rules as generated loops over the facts. It has no network and no index. This is the
 * part that all rulebooks share; the agenda and the rules are generated.
 */
public abstract class CompiledEngine implements RuleEngine {
  // What a look does with the matches that it finds. Generated code passes these on as bits.

  /** A lone match fires there and then, with no row. */
  protected static final int AT_ONCE = 1;

  /** They are dropped. */
  protected static final int FORGETTING = 2;

  /** The new ones are dropped, since a {@code no-loop} rule has made them itself. */
  protected static final int BLOCKED = 4;

  /** Rules that ask for the phase's opening look too. */
  protected static final int OPENING = 8;

  /** How many facts the loops may meet in one phase. Beyond that, Drools' indexes do better. */
  private static final int MOST_WORK = 30_000_000;

  /** A loop over no more facts than this is not counted. */
  private static final int FEW = 8;

  /** The rule whose condition is being worked out. */
  protected int looking = Firings.NONE;

  /** Counts the changes of facts. */
  protected long clock;

  /** The time at which the phase was inserted. */
  protected long phaseBegan;

  /** One serves every phase in turn. */
  protected final Handle phase;

  final CompiledRules rules;
  private final WorkingFacts facts;
  private final Firings firings;
  private @Nullable Rows firing;
  private int workLeft = MOST_WORK;

  CompiledEngine(CompiledRules rules, WorkingFacts facts, Firings firings) {
    this.rules = rules;
    this.facts = facts;
    this.firings = firings;
    Phase none = new Phase("", 0, 0);
    phase = new Handle(none, facts.bagFor(none), 0);
    phase.delete();
  }

  /** Fires a group until it has no match, or {@link #isStopped}, and tells which. */
  protected abstract boolean fire(int group, int mode) throws Exception;

  /** Begins with facts that no rule has seen. */
  protected abstract void resetAgenda();

  /** Has the rules look that match a phase, and leaves out those that ask for another. */
  protected abstract void phaseCame(int group);

  protected abstract void phaseWent();

  protected abstract void modified(Handle handle, long properties);

  protected abstract void deleted(int bag);

  protected abstract Bag bagOf(Object fact);

  @Override
  public final void clear() {
    workLeft = MOST_WORK;
    phase.delete();
    resetAgenda();
  }

  @Override
  public final void enter(Phase next, int group) {
    workLeft = MOST_WORK;
    phaseBegan = ++clock;
    phase.revive(next, phaseBegan);
    facts.entered(phase);
    phaseCame(group);
  }

  @Override
  public final void leave() {
    if (phase.isValid()) {
      phase.delete();
      facts.left(phase);
      phaseWent();
    }
  }

  @Override
  public final void delete(Held fact) {
    Handle handle = (Handle) fact;
    if (handle.isValid()) {
      handle.delete();
      facts.deleted(handle);
      deleted(handle.bag.index);
    }
  }

  /** It gathers anew at every look. */
  @Override
  public final boolean gatherAgain(Bag bag) {
    return false;
  }

  @Override
  public final boolean isLogical(Held fact) {
    return false;
  }

  @Override
  public final boolean fire(int group, boolean opening) {
    return !facts.isInterrupted()
        && fireIn(group, (opening ? OPENING : 0) | (facts.isObserved() ? 0 : AT_ONCE));
  }

  @Override
  public final void forget(int group) {
    if (hasWork(group)) {
      fireIn(group, FORGETTING);
    }
  }

  private boolean fireIn(int group, int mode) {
    try {
      boolean cameToRest = fire(group, mode);
      looking = Firings.NONE;
      return cameToRest;
    } catch (Exception thrown) {
      throw unchecked(thrown);
    }
  }

  /** Whether a question must be answered before another rule fires. */
  protected final boolean isStopped(int mode) {
    return facts.isInterrupted() && mode != FORGETTING;
  }

  @Override
  public final List<Object> matched() {
    return firing == null ? List.of() : firing.matched();
  }

  @Override
  public final RuleFaultException blame(Throwable failure, Phase phase) {
    return rules.source.blame(firings.current(), looking, phase).failed(failure);
  }

  @Override
  public final RuleFaultException blame(StackTraceElement[] stack, String what, Phase phase) {
    return rules.source.blame(firings.current(), looking, phase).stuck(stack, what);
  }

  protected final Bag bag(int index) {
    return facts.bags()[index];
  }

  protected final Rows rows(int plan) {
    return new Rows(rules.plans.get(plan));
  }

  protected final Object constant(int index) {
    return rules.constants.get(index);
  }

  /** By group, what a function makes of that group's phase. */
  protected final long[] byPhase(ToLongFunction<Phase> function) {
    return rules.source.packs().rulebook().phases().stream()
        .map(phase -> new Phase(phase.name(), 0, 0))
        .mapToLong(function)
        .toArray();
  }

  /** The first fact of a bag that is about to be gone through. */
  protected final @Nullable Handle scan(Bag bag) {
    if (bag.size > FEW) {
      count(bag.size);
    }
    return (Handle) bag.first;
  }

  @SuppressWarnings("ReferenceEquality") // Two facts may be alike.
  protected final @Nullable Handle find(Object fact, Bag bag) {
    Handle handle = scan(bag);
    while (handle != null && handle.fact != fact) {
      handle = (Handle) handle.next;
    }
    return handle;
  }

  protected final Handle hold(Object fact, Bag bag) {
    Handle handle = new Handle(fact, bag, ++clock);
    facts.inserted(handle);
    return handle;
  }

  protected final void beforeFiring(int rule) {
    looking = Firings.NONE;
    firings.note(rule);
  }

  /** The same for a match that has a row, and so can be told of. */
  protected final void beforeFiring(int rule, Rows rows) {
    firing = rows;
    beforeFiring(rule);
    String rewritten = rules.rewritten[rule];
    if (rewritten != null) {
      firings.noteOnce(matched(), rewritten);
    }
    Tracer tracer = facts.tracer();
    if (tracer != null) {
      tracer.beforeFiring(matched());
    }
  }

  protected final void afterFiring(int rule) {
    Tracer tracer = facts.tracer();
    if (tracer != null) {
      tracer.afterFiring(rules.source.rules().get(rule).written().rule());
    }
  }

  protected static RuntimeException unchecked(Exception thrown) {
    return thrown instanceof RuntimeException own ? own : new IllegalStateException(thrown);
  }

  final void modify(Handle handle, long properties) {
    if (!handle.isValid()) {
      return;
    }
    handle.modify(properties, ++clock);
    facts.modified(handle);
    modified(handle, properties);
  }

  private void count(int work) {
    workLeft -= work;
    if (workLeft < 0) {
      throw new Handover("too many facts to go through");
    }
  }
}
