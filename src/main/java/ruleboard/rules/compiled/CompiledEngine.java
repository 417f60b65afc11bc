package ruleboard.rules.compiled;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.RuleFaultException;
import ruleboard.rules.Bag;
import ruleboard.rules.Engine;
import ruleboard.rules.Firings;
import ruleboard.rules.GameConstants;
import ruleboard.rules.Held;
import ruleboard.rules.Tracer;
import ruleboard.rules.WorkingFacts;

/** Fires the rules as generated loops over the facts. It has no network and no index. */
public final class CompiledEngine implements Engine {
  /** How many facts the loops may meet in one phase. Beyond that, Drools' indexes do better. */
  private static final int MOST_WORK = 30_000_000;

  /** A loop over no more facts than this is not counted. */
  static final int FEW = 8;

  final Bag[] bags;
  final PropertyMasks masks;

  /** The rule whose condition is being worked out. */
  int looking = Firings.NONE;

  /** A bit for each of the first 64 bags that is empty. */
  long emptyBags = -1;

  private final CompiledRules rules;
  private final WorkingFacts facts;
  private final Firings firings;
  private final GeneratedCode code;
  private final Agenda[] agendas;
  private final Agenda shared;

  /**
   * The agenda of the phase under way. The other phases' rules can have no match, so they hear
   * nothing.
   */
  private @Nullable Agenda own;

  private @Nullable Matcher firing;
  private long clock;
  private int workLeft = MOST_WORK;

  CompiledEngine(CompiledRules rules, WorkingFacts facts, Firings firings) {
    this.rules = rules;
    this.facts = facts;
    this.firings = firings;
    bags = facts.bags();
    masks = rules.masks;
    code = rules.codeFor(this);
    agendas = rules.agendas(this, code);
    shared = agendas[agendas.length - 1];
    shared.reset();
  }

  @Override
  public void clear() {
    own = null;
    emptyBags = -1;
    workLeft = MOST_WORK;
    shared.reset();
  }

  @Override
  public void setGlobals(GameConstants constants, Chance chance) {
    code.setGlobals(constants.board(), constants.settings(), chance);
  }

  @Override
  public Handle insert(Object fact) {
    Bag bag = bags[code.bagOf(fact)];
    Handle handle = find(fact, bag);
    if (handle != null) {
      return handle;
    }
    handle = new Handle(fact, bag, ++clock);
    facts.inserted(handle);
    emptyBags &= bag.index < Long.SIZE ? ~(1L << bag.index) : -1;
    probe(handle);
    shared.inserted(bag);
    if (own != null) {
      own.inserted(bag);
    }
    return handle;
  }

  void modify(Handle handle, long properties) {
    if (!handle.isValid()) {
      throw new Handover("a fact that is modified after it has gone");
    }
    handle.modify(properties, ++clock);
    facts.modified(handle);
    probe(handle);
    shared.modified(handle.bag, properties);
    if (own != null) {
      own.modified(handle.bag, properties);
    }
  }

  @Override
  public void delete(Held fact) {
    Handle handle = (Handle) fact;
    if (!handle.isValid()) {
      return;
    }
    handle.delete();
    facts.deleted(handle);
    emptyBags |= handle.bag.size == 0 && handle.bag.index < Long.SIZE ? 1L << handle.bag.index : 0;
    shared.deleted(handle.bag);
    if (handle.fact instanceof Phase) {
      own = null;
      workLeft = MOST_WORK;
    } else if (own != null) {
      own.deleted(handle.bag);
    }
  }

  @Override
  public boolean isLogical(Held fact) {
    return false;
  }

  @Override
  public boolean hasWork(int group) {
    return agenda(group).hasWork();
  }

  @Override
  public boolean fire(int group, Pass pass) {
    Agenda agenda = agenda(group);
    try {
      while (pass == Pass.FORGET || !facts.isInterrupted()) {
        Matcher next = agenda.next(pass);
        if (next == null) {
          return true;
        }
        if (next.plan.noLoop()) {
          agenda.lookAround(next.plan, false);
          fire(next);
          agenda.lookAround(next.plan, true);
        } else {
          fire(next);
        }
      }
      return false;
    } catch (Exception thrown) {
      throw unchecked(thrown);
    }
  }

  private void fire(Matcher matcher) throws Exception {
    firing = matcher;
    firings.note(matcher.rule);
    Tracer tracer = facts.tracer();
    if (tracer != null) {
      tracer.beforeFiring(matched());
    }
    matcher.fireTaken();
    if (tracer != null) {
      tracer.afterFiring(rules.source.rules().get(matcher.rule).written().rule());
    }
  }

  @Override
  public List<Object> matched() {
    return firing == null ? List.of() : firing.matched();
  }

  @Override
  public RuleFaultException blame(Throwable failure, Phase phase) {
    return rules.source.blame(firings.current(), looking, phase).failed(failure);
  }

  @Override
  public RuleFaultException blame(StackTraceElement[] stack, String what, Phase phase) {
    return rules.source.blame(firings.current(), looking, phase).stuck(stack, what);
  }

  long now() {
    return clock;
  }

  Bag scan(Bag bag) {
    if (bag.size > FEW) {
      workLeft -= bag.size;
      if (workLeft < 0) {
        throw new Handover("too many facts to go through");
      }
    }
    return bag;
  }

  @Nullable Handle find(Object fact) {
    return find(fact, bags[code.bagOf(fact)]);
  }

  @SuppressWarnings("ReferenceEquality") // Two facts may be alike.
  private @Nullable Handle find(Object fact, Bag bag) {
    for (int at = scan(bag).size - 1; at >= 0; at--) {
      if (bag.facts[at].fact == fact) {
        return (Handle) bag.facts[at];
      }
    }
    return null;
  }

  private Agenda agenda(int group) {
    Agenda agenda = agendas[group];
    if (own == null && group < agendas.length - 1) {
      own = agenda;
      agenda.reset();
      agenda.enter(group);
      shared.enter(group);
    }
    return agenda;
  }

  private void probe(Handle handle) {
    if (rules.probed[handle.bag.index]) {
      try {
        code.probe(handle.bag.index, handle.fact);
      } catch (Exception thrown) {
        throw unchecked(thrown);
      }
    }
  }

  private static RuntimeException unchecked(Exception thrown) {
    return thrown instanceof RuntimeException own ? own : new IllegalStateException(thrown);
  }
}
