package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.stream.Collectors;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.Forall;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.mvel.MVELConstraint;
import ruleboard.rules.state.Schema;

/**
 * Changes a compiled rule, before its network is built, so that it never depends on a session's
 * history, and has no index that costs more than it saves.
 */
final class Rewiring {
  private final boolean afresh;
  private final boolean joinsFew;

  private Rewiring(boolean afresh, boolean joinsFew) {
    this.afresh = afresh;
    this.joinsFew = joinsFew;
  }

  static void apply(BuiltRule rule, Schema schema) {
    if (rule.noLoop()) {
      // Drools loses track of a match that no-loop has held back, and later fails on it. The engine
      // does this itself.
      rule.impl().setNoLoop(false);
      rule.impl().setEager(false);
    }
    boolean afresh = !rule.hiddenReads().isEmpty();
    new Rewiring(afresh, joinsFew(rule.impl().getLhs(), schema)).walk(rule.impl().getLhs(), false);
    if (afresh) {
      rule.impl().getLhs().addChild(0, Reread.patternFor(rule));
    }
  }

  /** A game has a handful of each built-in fact, but an author's may stand on every square. */
  private static boolean joinsFew(RuleConditionElement part, Schema schema) {
    if (part instanceof Pattern pattern) {
      Class<?> type = ((ClassObjectType) pattern.getObjectType()).getClassType();
      return pattern.getSource() == null
          && schema.classes().contains(type)
          && schema.declared(type) == null;
    }
    return part.getNestedElements().stream().allMatch(inner -> joinsFew(inner, schema));
  }

  private void walk(RuleConditionElement part, boolean nested) {
    if (part instanceof Forall all) {
      all.setEmptyBetaConstraints(false);
    }
    boolean holdsSeveral =
        part instanceof Forall
            || (part.isPatternScopeDelimiter()
                && part.getNestedElements().stream()
                    .anyMatch(inner -> inner instanceof GroupElement || inner instanceof Forall));
    part.getNestedElements().forEach(inner -> walk(inner, nested || holdsSeveral));
    if (part instanceof Pattern pattern) {
      if (!pattern.getConstraints().isEmpty()) {
        DroolsInternals.set(
            Pattern.class,
            "constraints",
            pattern,
            pattern.getConstraints().stream()
                .map(this::rewired)
                .collect(Collectors.toCollection(ArrayList::new)));
      }
      if (nested && pattern.getSource() == null) {
        pattern.addConstraint(new AlwaysJoined());
      } else if (pattern.getSource() instanceof From from) {
        // Drools wires the first From to its own source again when it builds the network.
        From ordered = new From(new OrderedSource(from.getDataProvider()));
        ordered.setResultPattern(pattern);
        pattern.setSource(ordered);
      } else if (pattern.getSource() instanceof Accumulate sum) {
        pattern.setSource(new OrderedAccumulate(sum, null));
      } else if (pattern.getSource() instanceof Collect collect) {
        pattern.setSource(OrderedAccumulate.of(collect));
      }
    }
  }

  private Constraint rewired(Constraint constraint) {
    if (!(constraint instanceof MVELConstraint written)) {
      return constraint;
    }
    // The bytecode for an operator such as str[startsWith] calls a method that does not exist.
    if (written.getOperators().length > 0) {
      DroolsInternals.interpret(written);
    }
    boolean unindexed = afresh || (joinsFew && written.getType() == Constraint.ConstraintType.BETA);
    return unindexed && !written.isUnification() ? new JoinedConstraint(written) : constraint;
  }
}
