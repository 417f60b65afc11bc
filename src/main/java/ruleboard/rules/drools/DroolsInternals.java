package ruleboard.rules.drools;

import java.lang.reflect.Field;
import java.util.Optional;
import org.drools.base.rule.From;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.base.accumulators.JavaAccumulatorFunctionExecutor;
import org.drools.mvel.MVELConstraint;
import org.drools.mvel.expr.MVELCompilationUnit;

/** The private fields of Drools that Ruleboard needs. Check each when Drools is upgraded. */
public final class DroolsInternals {
  private DroolsInternals() {}

  /** The expression after {@code from}. */
  public static String expressionOf(From from) {
    DataProvider source =
        from.getDataProvider() instanceof OrderedSource ordered
            ? ordered.source()
            : from.getDataProvider();
    try {
      return ((MVELCompilationUnit) field(source.getClass(), "unit").get(source)).getExpression();
    } catch (IllegalAccessException error) {
      throw changed(error);
    }
  }

  /** Keeps a constraint from being turned into bytecode. */
  static void interpret(MVELConstraint constraint) {
    set(MVELConstraint.class, "isDynamic", constraint, true);
  }

  static void set(Class<?> owner, String name, Object target, Object value) {
    try {
      field(owner, name).set(target, value);
    } catch (IllegalAccessException error) {
      throw changed(error);
    }
  }

  private static Field field(Class<?> owner, String name) {
    try {
      Field field = owner.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException error) {
      throw changed(error);
    }
  }

  private static LinkageError changed(ReflectiveOperationException error) {
    return new LinkageError("this version of Drools has other fields", error);
  }

  /** The function that an accumulate names, unless it has code of its own. */
  public static Optional<Object> functionOf(Accumulator accumulator) {
    try {
      return accumulator instanceof JavaAccumulatorFunctionExecutor
          ? Optional.of(field(accumulator.getClass(), "function").get(accumulator))
          : Optional.empty();
    } catch (IllegalAccessException error) {
      throw changed(error);
    }
  }
}
