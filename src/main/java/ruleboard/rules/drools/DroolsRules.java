package ruleboard.rules.drools;

import java.util.List;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import ruleboard.rules.Engine;
import ruleboard.rules.Firings;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.drl.MergedPacks;
import ruleboard.rules.state.Schema;

/** A rulebook in Drools' own form, and what makes engines that fire it there. */
public record DroolsRules(
    MergedPacks packs, Schema schema, InternalKnowledgeBase base, List<BuiltRule> rules)
    implements Engine.Factory {
  @Override
  public Engine newEngine(WorkingFacts facts, Firings firings) {
    return new DroolsEngine(this, facts, firings);
  }
}
