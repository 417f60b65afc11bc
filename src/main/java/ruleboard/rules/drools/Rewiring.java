package ruleboard.rules.drools;

import java.util.ArrayList;
import java.util.stream.Collectors;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.Forall;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.mvel.MVELConstraint;

/**
 * Changes a compiled rule, before its network is built, so that it never depends on a session's
 * history.
 */
final class Rewiring {
  private final boolean afresh;

  private Rewiring(boolean afresh) {
    this.afresh = afresh;
  }

  static void apply(BuiltRule rule) {
    if (rule.noLoop()) {
      // Drools loses track of a match that no-loop has held back, and later fails on it. The engine
      // does this itself.
      rule.impl().setNoLoop(false);
      rule.impl().setEager(false);
    }
    boolean afresh = !rule.hiddenReads().isEmpty();
    new Rewiring(afresh).walk(rule.impl().getLhs(), false);
    if (afresh) {
      rule.impl().getLhs().addChild(0, Reread.patternFor(rule));
    }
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
    return afresh && !written.isUnification() ? new JoinedConstraint(written) : constraint;
  }
}
