package ruleboard.rules.network;

import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.rule.consequence.KnowledgeHelper;
import ruleboard.rules.translate.Formula;

/** What a rule does. */
public final class FormulaConsequence implements Consequence<KnowledgeHelper> {
  final MatchFormula formula;
  private final String name;

  public FormulaConsequence(String name, Formula formula) {
    this.name = name;
    this.formula = new MatchFormula(formula);
  }

  public Formula formula() {
    return formula.formula();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public void evaluate(KnowledgeHelper drools, ValueResolver session) {
    formula.of(drools, drools.getTuple(), session);
  }
}
