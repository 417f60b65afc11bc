package ruleboard.rules.drools;

import java.util.Comparator;
import java.util.List;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import ruleboard.rules.network.AlwaysJoined;
import ruleboard.rules.network.FormulaConstraint;
import ruleboard.rules.network.KeyedConstraint;
import ruleboard.rules.network.Reread;

/**
 * Changes a compiled rule, before its network is built, so that it never depends on a session's
 * history.
 */
final class Rewiring {
  private Rewiring() {}

  static void apply(BuiltRule rule) {
    if (rule.noLoop()) {
      // Drools loses track of a match that no-loop has held back, and later fails on it. The engine
      // does this itself.
      rule.impl().setNoLoop(false);
      rule.impl().setEager(false);
    }
    GroupElement condition = rule.impl().getLhs();
    boolean afresh = !rule.hiddenReads().isEmpty();
    walk(condition, afresh, false);
    if (afresh) {
      condition.addChild(0, new Reread(rule.index()).pattern());
    } else if (beginsWithJoin(condition)) {
      // Drools passes over what the first pattern is to be joined by.
      condition.addChild(0, new Pattern(Integer.MAX_VALUE, ClassObjectType.InitialFact_ObjectType));
    }
  }

  private static boolean beginsWithJoin(RuleConditionElement part) {
    if (part instanceof Pattern pattern) {
      return pattern.getSource() == null
          && pattern.getConstraints().stream()
              .anyMatch(each -> each.getType() == Constraint.ConstraintType.BETA);
    }
    return part instanceof GroupElement group
        && group.getChildren().stream()
            .limit(group.isOr() ? Long.MAX_VALUE : group.isAnd() ? 1 : 0)
            .anyMatch(Rewiring::beginsWithJoin);
  }

  private static void walk(RuleConditionElement part, boolean afresh, boolean nested) {
    boolean holdsSeveral =
        part.isPatternScopeDelimiter()
            && part.getNestedElements().stream().anyMatch(GroupElement.class::isInstance);
    part.getNestedElements().forEach(inner -> walk(inner, afresh, nested || holdsSeveral));
    if (part instanceof Pattern pattern) {
      List<Constraint> constraints = pattern.getConstraints();
      if (afresh && !constraints.isEmpty()) {
        // An index remembers what it has read.
        constraints.replaceAll(
            each ->
                each instanceof KeyedConstraint keyed
                    ? new FormulaConstraint(keyed.test(), true)
                    : each);
      }
      if (constraints.size() > 1) {
        // Drools would swap these to the front, and so a guard to behind what it guards.
        constraints.sort(Comparator.comparing(each -> !(each instanceof KeyedConstraint)));
      }
      if (nested && pattern.getSource() == null) {
        pattern.addConstraint(new AlwaysJoined());
      }
    }
  }
}
