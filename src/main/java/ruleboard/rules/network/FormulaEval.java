package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.accessor.EvalExpression;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.translate.Formula;

/** An {@code eval}, or the test of an {@code if} before a named consequence. */
public final class FormulaEval implements EvalExpression {
  private final Formula test;
  private final @Nullable Formula self;
  private @Nullable Reading reading;
  private @Nullable Reading ofSelf;

  /** Takes, for an {@code if}, what gives the fact whose fields it names. */
  public FormulaEval(Formula test, @Nullable Formula self) {
    this.test = test;
    this.self = self;
  }

  public Formula test() {
    return test;
  }

  void link(Map<String, Declaration> scope) {
    reading = new Reading(test, scope, null);
    ofSelf = self == null ? null : new Reading(self, scope, null);
  }

  @Override
  public boolean evaluate(
      BaseTuple tuple, Declaration[] unused, ValueResolver session, Object context) {
    Object fact = ofSelf == null ? null : ofSelf.value(null, tuple, session);
    return Boolean.TRUE.equals(requireNonNull(reading).value(fact, tuple, session));
  }

  @Override
  public @Nullable Object createContext() {
    return null;
  }

  @Override
  public void replaceDeclaration(Declaration old, Declaration resolved) {}

  @Override
  public FormulaEval clone() {
    return new FormulaEval(test, self);
  }
}
