package ruleboard.rules.network;

import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.base.ValueType;
import org.drools.base.base.extractors.BaseObjectClassFieldReader;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.translate.Formula;

/** What a variable of a pattern stands for. It is worked out from the fact wherever it is used. */
@SuppressWarnings("serial") // Drools' parts are Externalizable, and these are never stored.
public final class Binding extends BaseObjectClassFieldReader {
  private final Formula formula;

  public Binding(Formula formula) {
    super(
        -1, formula.body().code().raw(), ValueType.determineValueType(formula.body().code().raw()));
    this.formula = formula;
  }

  public Formula formula() {
    return formula;
  }

  /** Only what Drools has built itself asks this way, and it has no other variable to give. */
  @Override
  public @Nullable Object getValue(ValueResolver session, Object fact) {
    if (!formula.reads().variables().isEmpty()) {
      throw new IllegalArgumentException(
          "a query, MVEL or an accumulate's own code cannot use a variable that is worked out from "
              + String.join(" and ", formula.reads().variables().keySet()));
    }
    return new Reading(formula, Map.of(), null).value(fact, null, session);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The superclass takes all of one type for the same.
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return formula.hashCode();
  }
}
