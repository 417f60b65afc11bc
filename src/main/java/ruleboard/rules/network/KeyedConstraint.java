package ruleboard.rules.network;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.drools.base.base.ValueResolver;
import org.drools.base.base.ValueType;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.IndexableConstraint;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.accessor.FieldValue;
import org.drools.base.rule.accessor.ReadAccessor;
import org.drools.base.rule.accessor.TupleValueExtractor;
import org.drools.base.util.IndexedValueReader;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBaseConfiguration;
import ruleboard.rules.translate.Formula;

/**
 * A constraint {@code own == other}, by which Drools looks facts up in place of going through them.
 */
@SuppressWarnings({"serial", "unchecked"}) // As for its superclass.
public final class KeyedConstraint extends FormulaConstraint implements IndexableConstraint {
  private final Key own;
  private final Key other;

  /** One side, which the index works out for a fact, or for a match of what comes before. */
  private static final class Key implements TupleValueExtractor {
    private final Formula formula;
    private @Nullable Reading reading;

    Key(Formula formula) {
      this.formula = formula;
    }

    @Override
    public ValueType getValueType() {
      return ValueType.OBJECT_TYPE;
    }

    @Override
    public @Nullable Object getValue(@Nullable ValueResolver session, BaseTuple tuple) {
      return requireNonNull(reading)
          .value(
              formula.reads().usesSelf() ? tuple.getFactHandle().getObject() : null,
              tuple,
              session);
    }

    @Override
    public Key clone() {
      return this;
    }
  }

  public KeyedConstraint(Formula test, Formula own, Formula other) {
    super(test, true);
    this.own = new Key(own);
    this.other = new Key(other);
  }

  @Override
  void link(Map<String, Declaration> scope, Pattern pattern) {
    super.link(scope, pattern);
    own.reading = new Reading(own.formula, scope, pattern);
    other.reading = new Reading(other.formula, scope, pattern);
  }

  @Override
  public boolean isUnification() {
    return false;
  }

  @Override
  public boolean isIndexable(int nodeType, KieBaseConfiguration options) {
    return true;
  }

  @Override
  public ConstraintTypeOperator getConstraintType() {
    return ConstraintTypeOperator.EQUAL;
  }

  @Override
  public @Nullable FieldValue getField() {
    return null;
  }

  @Override
  public @Nullable ReadAccessor getFieldExtractor() {
    return null;
  }

  @Override
  public IndexedValueReader getFieldIndex() {
    return new IndexedValueReader(other, own);
  }

  @Override
  public TupleValueExtractor getRightIndexExtractor() {
    return own;
  }

  @Override
  public TupleValueExtractor getLeftIndexExtractor() {
    return other;
  }

  @Override
  public KeyedConstraint clone() {
    return new KeyedConstraint(test(), own.formula, other.formula);
  }
}
