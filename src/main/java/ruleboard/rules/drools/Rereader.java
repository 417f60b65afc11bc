package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.PathMemory;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.rules.Held;
import ruleboard.rules.network.Reread;

/**
 * Keeps the rules with {@link BuiltRule#hiddenReads} true to the facts as they are. A match that
 * becomes true fires, and one that has fired and stays true does not fire again.
 */
final class Rereader {
  private final DroolsRules rules;
  private final StatefulKnowledgeSessionImpl session;
  private final List<BuiltRule> readers;

  /** By bag, the rules that read its facts unknown to Drools. */
  private final BuiltRule[][] byBag;

  private final boolean[] stale;
  private final FactHandle[] rereads;

  Rereader(DroolsRules rules, StatefulKnowledgeSessionImpl session) {
    this.rules = rules;
    this.session = session;
    readers = rules.rules().stream().filter(rule -> !rule.hiddenReads().isEmpty()).toList();
    byBag =
        Stream.concat(rules.schema().classes().stream(), Stream.of(Object.class))
            .map(
                type ->
                    readers.stream()
                        .filter(rule -> rule.readsHidden(type))
                        .toArray(BuiltRule[]::new))
            .toArray(BuiltRule[][]::new);
    stale = new boolean[rules.rules().size()];
    rereads = new FactHandle[stale.length];
  }

  /** Readies an empty session. */
  void begin() {
    for (BuiltRule rule : readers) {
      rereads[rule.index()] = session.insert(new Reread(rule.index()));
      stale[rule.index()] = false;
    }
  }

  void modified(Held fact) {
    for (BuiltRule rule : byBag[fact.bag.index]) {
      if (!stale[rule.index()]) {
        stale[rule.index()] = true;
        pathsOf(rule).stream()
            .filter(PathMemory::isRuleLinked)
            .forEach(PathMemory::queueRuleAgendaItem);
      }
    }
  }

  /** Works a rule's matches out anew if it must, and tells whether it did. */
  boolean refresh(BuiltRule rule) {
    if (!stale[rule.index()]) {
      return false;
    }
    stale[rule.index()] = false;
    List<RuleExecutor> executors =
        pathsOf(rule).stream().map(path -> path.getRuleAgendaItem().getRuleExecutor()).toList();
    Set<TupleImpl> fired = Collections.newSetFromMap(new IdentityHashMap<>());
    for (RuleExecutor executor : executors) {
      executor.evaluateNetworkIfDirty(session);
      executor.getDormantMatches().addAllToCollection(fired);
    }
    FactHandle reread = rereads[rule.index()];
    session.update(reread, reread.getObject());
    for (RuleExecutor executor : executors) {
      executor.evaluateNetworkIfDirty(session);
      List<RuleTerminalNodeLeftTuple> waiting = new ArrayList<>();
      executor.getActiveMatches().addAllToCollection(waiting);
      waiting.stream().filter(fired::contains).forEach(executor::removeActiveTuple);
      // The next look sorts those of the rule's other alternatives.
      executor.setDirty(
          executors.size() > 1
              && executor.getRuleAgendaItem().isQueued()
              && !executor.getActiveMatches().isEmpty());
    }
    return true;
  }

  /** Brings all of a rule's alternatives up to date, and gives the matches that wait. */
  Set<TupleImpl> waiting(BuiltRule rule) {
    Set<TupleImpl> waiting = Collections.newSetFromMap(new IdentityHashMap<>());
    refresh(rule);
    for (PathMemory path : pathsOf(rule)) {
      RuleExecutor executor = path.getRuleAgendaItem().getRuleExecutor();
      executor.evaluateNetworkIfDirty(session);
      executor.getActiveMatches().addAllToCollection(waiting);
      // The next look sorts them.
      executor.setDirty(
          path.getRuleAgendaItem().isQueued() && !executor.getActiveMatches().isEmpty());
    }
    return waiting;
  }

  /** Drops the matches of a rule that were not waiting before. */
  void keepOnly(BuiltRule rule, Set<TupleImpl> before) {
    for (TupleImpl match : waiting(rule)) {
      if (!before.contains(match)) {
        RuleTerminalNodeLeftTuple fresh = (RuleTerminalNodeLeftTuple) match;
        fresh.getRuleAgendaItem().getRuleExecutor().removeActiveTuple(fresh);
      }
    }
  }

  /** One for each alternative of the rule that has ever had its facts. */
  private List<PathMemory> pathsOf(BuiltRule rule) {
    return Stream.of(
            rules.base().getReteooBuilder().getTerminalNodes(rule.impl().getFullyQualifiedName()))
        .map(end -> session.getNodeMemory((RuleTerminalNode) end))
        .filter(path -> path.getRuleAgendaItem() != null)
        .toList();
  }
}
