package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.translate.Formula;

/** A constraint as its author wrote it. */
@SuppressWarnings({"serial", "unchecked"}) // As for its superclass.
public sealed class FormulaConstraint extends OwnConstraint permits KeyedConstraint {
  private final Formula test;
  private @Nullable Reading reading;

  public FormulaConstraint(Formula test, boolean isJoined) {
    super(isJoined);
    this.test = test;
  }

  public Formula test() {
    return test;
  }

  void link(Map<String, Declaration> scope, Pattern pattern) {
    reading = new Reading(test, scope, pattern);
  }

  @Override
  final boolean holds(Object fact, @Nullable BaseTuple before, @Nullable ValueResolver session) {
    return Boolean.TRUE.equals(requireNonNull(reading).value(fact, before, session));
  }

  @Override
  public FormulaConstraint clone() {
    return new FormulaConstraint(test, isJoined());
  }

  /** Rules share the test of a fact by itself. */
  @Override
  @SuppressWarnings("ReferenceEquality") // Each that is joined has variables of its own.
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof FormulaConstraint its
            && !isJoined()
            && !its.isJoined()
            && java().equals(its.java()));
  }

  @Override
  public final int hashCode() {
    return java().hashCode();
  }

  private String java() {
    return test.body().code().text();
  }
}
