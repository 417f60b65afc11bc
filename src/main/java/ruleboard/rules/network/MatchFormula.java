package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.drools.base.base.ValueResolver;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.accessor.Enabled;
import org.drools.base.rule.accessor.Salience;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;
import ruleboard.rules.translate.Formula;

/** A formula that is given a whole match, of any of its rule's alternatives. */
public final class MatchFormula {
  private final Formula formula;
  private final Map<Integer, Reading> byNode = new ConcurrentHashMap<>();

  MatchFormula(Formula formula) {
    this.formula = formula;
  }

  /** A salience that depends on the match. */
  public static Salience salience(Formula formula) {
    MatchFormula value = new MatchFormula(formula);
    return new Salience() {
      private static final long serialVersionUID = 1;

      @Override
      public int getValue(
          Match match, org.kie.api.definition.rule.Rule rule, ValueResolver session) {
        return (Integer) requireNonNull(value.of(null, (BaseTuple) match, session));
      }

      @Override
      public int getValue() {
        return DEFAULT_SALIENCE_VALUE;
      }

      @Override
      public boolean isDynamic() {
        return true;
      }

      @Override
      public boolean isDefault() {
        return false;
      }
    };
  }

  /** The attribute {@code enabled}, where it depends on the match. */
  public static Enabled enabled(Formula formula) {
    MatchFormula test = new MatchFormula(formula);
    return (match, unused, rule, session) -> Boolean.TRUE.equals(test.of(null, match, session));
  }

  Formula formula() {
    return formula;
  }

  Reading in(TerminalNode end) {
    return byNode.computeIfAbsent(
        end.getId(),
        id -> new Reading(formula, Linker.variablesOf(end.getSubRule(), Map.of()), null));
  }

  @Nullable Object of(@Nullable Object self, BaseTuple match, ValueResolver session) {
    return in((TerminalNode) ((TupleImpl) match).getSink()).value(self, match, session);
  }
}
