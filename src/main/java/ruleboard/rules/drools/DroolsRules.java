package ruleboard.rules.drools;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.rule.JavaDialectRuntimeData;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.rules.Firings;
import ruleboard.rules.RuleEngine;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.Schema;

/** A rulebook in Drools' own form, and what makes engines that fire it there. */
public record DroolsRules(
    MergedPacks packs, Schema schema, InternalKnowledgeBase base, List<BuiltRule> rules)
    implements RuleEngine.Factory {
  @Override
  public RuleEngine newEngine(WorkingFacts facts, Firings firings) {
    return new DroolsEngine(this, facts, firings);
  }

  /**
   * What finds a fault's rule, given the one that fired last and the one whose condition is being
   * worked out.
   */
  public Blame blame(int fired, int looking, Phase phase) {
    return new Blame(packs, written(fired), written(looking), phase);
  }

  /** Where a rule ends in the network: once for each side of an {@code or}. */
  public List<TerminalNode> alternativesOf(BuiltRule rule) {
    return Stream.of(base.getReteooBuilder().getTerminalNodes(rule.impl().getFullyQualifiedName()))
        .sorted(Comparator.comparingInt(TerminalNode::getId))
        .toList();
  }

  /** What has the classes of the rules. */
  public ClassLoader loader() {
    return ((JavaDialectRuntimeData)
            base.getPackage(MergedPacks.PACKAGE).getDialectRuntimeRegistry().getDialectData("java"))
        .getClassLoader();
  }

  private @Nullable WrittenRule written(int rule) {
    return rule == Firings.NONE ? null : rules.get(rule).written();
  }
}
