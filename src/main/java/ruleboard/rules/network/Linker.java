package ruleboard.rules.network;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.drools.base.rule.ConditionalBranch;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.TerminalNode;

/**
 * Finds each formula's variables in the network that has been built. Drools' own way loses them
 * where it has copied a rule for each side of an {@code or}.
 */
public final class Linker {
  private Linker() {}

  /**
   * Links one side of an {@code or}, or a whole rule.
   *
   * @throws Mistake if a variable is missing from the alternative
   */
  public static void link(TerminalNode alternative) {
    walk(alternative.getSubRule(), new HashMap<>());
    if (alternative instanceof RuleTerminalNode end
        && end.getRule().getConsequence() instanceof FormulaConsequence then
        && end.getConsequenceName().equals(then.getName())) {
      then.formula.in(alternative);
    }
  }

  /** The variables that are seen after some part of a condition. */
  static Map<String, Declaration> variablesOf(
      RuleConditionElement part, Map<String, Declaration> before) {
    Map<String, Declaration> scope = new HashMap<>(before);
    if (part instanceof GroupElement group && group.isAnd()) {
      group.getChildren().forEach(child -> scope.putAll(variablesOf(child, Map.of())));
    } else {
      scope.putAll(part.getOuterDeclarations());
    }
    return scope;
  }

  private static void walk(RuleConditionElement part, Map<String, Declaration> before) {
    if (part instanceof Pattern pattern) {
      pattern(pattern, before);
    } else if (part instanceof EvalCondition eval) {
      ((FormulaEval) eval.getEvalExpression()).link(before);
    } else if (part instanceof ConditionalBranch branch) {
      Stream.<RuleConditionElement>of(branch.getEvalCondition(), branch.getElseBranch())
          .filter(Objects::nonNull)
          .forEach(each -> walk(each, before));
    } else if (part instanceof GroupElement group) {
      Map<String, Declaration> scope = before;
      for (RuleConditionElement child : group.getChildren()) {
        walk(child, scope);
        scope = variablesOf(child, scope);
      }
    }
  }

  private static void pattern(Pattern pattern, Map<String, Declaration> before) {
    if (pattern.getSource() instanceof From from
        && from.getDataProvider() instanceof OrderedSource source) {
      source.link(before);
    } else if (pattern.getSource() instanceof OrderedAccumulate sum) {
      walk(sum.getSource(), before);
      sum.link(variablesOf(sum.getSource(), before));
    }
    for (Constraint constraint : pattern.getConstraints()) {
      if (constraint instanceof FormulaConstraint own) {
        own.link(variablesOf(pattern, before), pattern);
      }
    }
  }
}
