package ruleboard.rules.drools;

import java.util.List;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Phase;
import ruleboard.rules.Engine;
import ruleboard.rules.Firings;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.state.Schema;

/** A rulebook in Drools' own form, and what makes engines that fire it there. */
public record DroolsRules(
    MergedPacks packs, Schema schema, InternalKnowledgeBase base, List<BuiltRule> rules)
    implements Engine.Factory {
  @Override
  public Engine newEngine(WorkingFacts facts, Firings firings) {
    return new DroolsEngine(this, facts, firings);
  }

  /**
   * What finds a fault's rule, given the one that fired last and the one whose condition is being
   * worked out.
   */
  public Blame blame(int fired, int looking, Phase phase) {
    return new Blame(packs, written(fired), written(looking), phase);
  }

  private @Nullable WrittenRule written(int rule) {
    return rule == Firings.NONE ? null : rules.get(rule).written();
  }
}
