package ruleboard.rules.drools;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.common.EqualityKey;
import org.drools.core.common.InternalAgenda;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.util.index.TupleList;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;
import ruleboard.pack.PhaseSpec;
import ruleboard.rules.Bag;
import ruleboard.rules.Firings;
import ruleboard.rules.GameConstants;
import ruleboard.rules.Held;
import ruleboard.rules.RuleEngine;
import ruleboard.rules.Tracer;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.network.MatchOrder;
import ruleboard.rules.network.Reread;

/**
 * Fires the rules in Drools. It takes the matches off Drools' agenda one at a time, so that they
 * fire in their one order, and a question can stop them.
 */
final class DroolsEngine implements RuleEngine, RuleRuntimeEventListener {
  /** What becomes of the matches that are waiting. */
  private enum Pass {
    OPENING,
    LATER,
    FORGET
  }

  private static final class Handled extends Held {
    final InternalFactHandle handle;

    Handled(Object fact, Bag bag, InternalFactHandle handle) {
      super(fact, bag);
      this.handle = handle;
    }
  }

  private final DroolsRules rules;
  private final WorkingFacts facts;
  private final Firings firings;
  private final StatefulKnowledgeSessionImpl session;
  private final InternalAgenda agenda;
  private final InternalAgendaGroup[] groups;
  private final IdentityHashMap<RuleImpl, BuiltRule> byImpl = new IdentityHashMap<>();
  private final boolean[] logical;
  private final IdentityHashMap<Object, Handled> held = new IdentityHashMap<>();
  private final MatchOrder order;
  private final Rereader rereader;
  private @Nullable BuiltRule evaluating;
  private @Nullable RuleTerminalNodeLeftTuple firing;
  private @Nullable Held phase;
  private boolean empty = true;

  private final boolean gathers;

  /** Whether the updates that Drools reports are only those of {@link #gatherAgain}. */
  private boolean isGatheringAgain;

  DroolsEngine(DroolsRules rules, WorkingFacts facts, Firings firings) {
    this.rules = rules;
    this.facts = facts;
    this.firings = firings;
    session = SessionFactory.newSession(rules.base());
    agenda = (InternalAgenda) session.getAgenda();
    groups =
        Stream.concat(
                rules.packs().rulebook().phases().stream().map(PhaseSpec::name), Stream.of("MAIN"))
            .map(agenda.getAgendaGroupsManager()::getAgendaGroup)
            .toArray(InternalAgendaGroup[]::new);
    logical = new boolean[rules.rules().size()];
    for (BuiltRule rule : rules.rules()) {
      byImpl.put(rule.impl(), rule);
      logical[rule.index()] = rule.written().insertsLogically();
    }
    gathers =
        rules.rules().stream()
            .flatMap(rule -> rule.written().conditionWords().stream())
            .anyMatch(Set.of("collect", "accumulate", "acc")::contains);
    order = new MatchOrder(session, held::get);
    rereader = new Rereader(rules, session);
  }

  @Override
  public void clear() {
    session.reset();
    held.clear();
    order.clear();
    phase = null;
    empty = true;
  }

  @Override
  public void setGlobals(GameConstants constants, Chance chance) {
    session.setGlobal("board", constants.board());
    session.setGlobal("settings", constants.settings());
    session.setGlobal("chance", chance);
    if (empty) {
      empty = false;
      rereader.begin();
      session.addEventListener(this);
    }
  }

  @Override
  public Held insert(Object fact) {
    session.insert(fact);
    return requireNonNull(held.get(fact));
  }

  @Override
  public void enter(Phase next, int group) {
    phase = insert(next);
  }

  @Override
  public void leave() {
    if (phase != null) {
      delete(phase);
      phase = null;
    }
  }

  @Override
  public void delete(Held fact) {
    if (fact.fact instanceof Phase) {
      order.clear();
    }
    session.delete(((Handled) fact).handle);
  }

  @Override
  public boolean gatherAgain(Bag bag) {
    isGatheringAgain = true;
    try {
      for (Held each = bag.first; gathers && each != null; each = each.next) {
        if (!isLogical(each)) {
          session.update(((Handled) each).handle, each.fact);
        }
      }
    } finally {
      isGatheringAgain = false;
    }
    return gathers;
  }

  @Override
  public boolean isLogical(Held fact) {
    EqualityKey key = ((Handled) fact).handle.getEqualityKey();
    return key != null && key.getStatus() == EqualityKey.JUSTIFIED;
  }

  @Override
  public boolean hasWork(int group) {
    return !groups[group].isEmpty();
  }

  @Override
  public boolean hasSharedWork() {
    return hasWork(groups.length - 1);
  }

  @Override
  public boolean fire(int group, boolean opening) {
    return fire(group, opening ? Pass.OPENING : Pass.LATER);
  }

  @Override
  public void forget(int group) {
    fire(group, Pass.FORGET);
  }

  private boolean fire(int group, Pass pass) {
    while (pass == Pass.FORGET || !facts.isInterrupted()) {
      agenda.flushPropagations();
      agenda.evaluateEagerList();
      RuleAgendaItem next = groups[group].peek();
      if (next == null) {
        return true;
      }
      fireNext(next, pass);
    }
    return false;
  }

  private void fireNext(RuleAgendaItem item, Pass pass) {
    BuiltRule rule = requireNonNull(byImpl.get(item.getRule()));
    RuleExecutor executor = item.getRuleExecutor();
    boolean changed = executor.isDirty() || item.getRule().isEager();
    evaluating = rule;
    agenda.evaluateQueriesForRule(item);
    executor.evaluateNetworkIfDirty(session, agenda);
    changed |= rereader.refresh(rule);
    evaluating = null;
    TupleList waiting = executor.getActiveMatches();
    if (changed && waiting.size() > 1) {
      sort(waiting, item.getRule().isSalienceDynamic());
    }
    if (!waiting.isEmpty()) {
      RuleTerminalNodeLeftTuple match = (RuleTerminalNodeLeftTuple) waiting.getFirst();
      executor.removeActiveTuple(match);
      boolean wanted =
          switch (pass) {
            case OPENING -> true;
            case LATER -> !rule.written().openingOnly();
            case FORGET -> logical[rule.index()];
          };
      if (wanted
          && item.getRule()
              .isEffective(
                  match,
                  ((RuleTerminalNode) item.getTerminalNode()).getEnabledDeclarations(),
                  session)) {
        fire(rule, executor, match);
      }
    }
    executor.removeRuleAgendaItemWhenEmpty();
  }

  private void fire(BuiltRule rule, RuleExecutor executor, RuleTerminalNodeLeftTuple match) {
    firing = match;
    firings.note(rule.index());
    if (rule.rewritten().isPresent()) {
      firings.noteOnce(matched(), rule.rewritten().get());
    }
    Tracer tracer = facts.tracer();
    if (tracer != null) {
      tracer.beforeFiring(matched());
    }
    if (rule.noLoop()) {
      Set<TupleImpl> before = rereader.waiting(rule);
      executor.fireActivation(session, agenda, match);
      agenda.flushPropagations();
      rereader.keepOnly(rule, before);
    } else {
      executor.fireActivation(session, agenda, match);
    }
    if (tracer != null) {
      tracer.afterFiring(rule.written().rule());
    }
  }

  private void sort(TupleList waiting, boolean bySalience) {
    List<RuleTerminalNodeLeftTuple> all = new ArrayList<>(waiting.size());
    while (!waiting.isEmpty()) {
      all.add((RuleTerminalNodeLeftTuple) waiting.removeFirst());
    }
    all.sort(
        bySalience
            ? Comparator.comparing(RuleTerminalNodeLeftTuple::getSalience)
                .reversed()
                .thenComparing(order)
            : order);
    all.forEach(waiting::add);
  }

  @Override
  public List<Object> matched() {
    List<Object> matched = new ArrayList<>();
    for (TupleImpl tuple = firing; tuple != null; tuple = tuple.getLeftParent()) {
      if (tuple.getFactHandle() != null) {
        matched.add(0, tuple.getFactHandle().getObject());
      }
    }
    return matched;
  }

  @Override
  public RuleFaultException blame(Throwable failure, Phase phase) {
    Blame blame = blame(phase);
    session.dispose();
    held.clear();
    return failure instanceof OutOfMemoryError full ? blame.ifGreedy(full) : blame.failed(failure);
  }

  @Override
  public RuleFaultException blame(StackTraceElement[] stack, String what, Phase phase) {
    return blame(phase).stuck(stack, what);
  }

  private Blame blame(Phase phase) {
    BuiltRule looking = evaluating;
    return rules.blame(firings.current(), looking == null ? Firings.NONE : looking.index(), phase);
  }

  @Override
  public void objectInserted(ObjectInsertedEvent event) {
    hold(event.getObject(), event.getFactHandle());
  }

  private void hold(Object object, FactHandle handle) {
    Handled fact = new Handled(object, facts.bagFor(object), (InternalFactHandle) handle);
    held.put(fact.fact, fact);
    facts.inserted(fact);
  }

  @Override
  public void objectUpdated(ObjectUpdatedEvent event) {
    if (isGatheringAgain) {
      return;
    }
    Handled fact = held.get(event.getObject());
    if (fact != null) {
      facts.modified(fact);
      rereader.modified(fact);
    } else if (!(event.getObject() instanceof Reread)) {
      // The update has put another object in a fact's place.
      Optional.ofNullable(held.remove(event.getOldObject())).ifPresent(facts::deleted);
      hold(event.getObject(), event.getFactHandle());
    }
  }

  @Override
  public void objectDeleted(ObjectDeletedEvent event) {
    Handled fact = held.remove(event.getOldObject());
    if (fact != null) {
      facts.deleted(fact);
    }
  }
}
