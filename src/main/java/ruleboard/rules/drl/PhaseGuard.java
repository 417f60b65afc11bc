package ruleboard.rules.drl;

import java.util.List;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Makes each rule of a phase match that phase's fresh {@link Phase} fact, whether or not its author
 * thought of it. Drools fires a match once for each session, so without this a rule would fire in a
 * game played step by step and stay silent in one played whole.
 */
final class PhaseGuard {
  private PhaseGuard() {}

  static void addTo(WrittenRule written) {
    String phase = written.guardedPhase();
    // A logical insertion ends with its phase, so its rule must fire again in the next.
    if (written.descr().isQuery() || (phase == null && !written.insertsLogically())) {
      return;
    }
    PatternDescr guard = leadingPhase(written);
    if (phase != null) {
      ExprConstraintDescr named = new ExprConstraintDescr("name == \"" + phase + "\"");
      named.copyLocation(written.descr());
      // First, so that Drools finds the phase's rules by one look-up.
      ((AndDescr) guard.getConstraint()).insertDescr(0, named);
    }
  }

  /**
   * Takes the word {@code opening} out of a rule's {@code Phase} pattern, and tells whether it was
   * there. As a property it would have to be modified, which fires some other rules twice.
   */
  static boolean takeOpening(RuleDescr rule) {
    boolean found = false;
    for (BaseDescr part : rule.getLhs().getDescrs()) {
      if (part instanceof PatternDescr pattern && pattern.getObjectType().equals("Phase")) {
        found |=
            pattern
                .getDescrs()
                .removeIf(constraint -> constraint.getText().matches("opening(\\s*==\\s*true)?"));
      }
    }
    return found;
  }

  private static PatternDescr leadingPhase(WrittenRule written) {
    List<BaseDescr> patterns = written.descr().getLhs().getDescrs();
    if (!patterns.isEmpty()
        && patterns.get(0) instanceof PatternDescr first
        && first.getObjectType().equals("Phase")
        && first.getSource() == null) {
      return first;
    }
    PatternDescr added = new PatternDescr("Phase");
    added.copyLocation(written.descr());
    added.setResource(written.file().resource());
    written.descr().getLhs().insertDescr(0, added);
    return added;
  }
}
