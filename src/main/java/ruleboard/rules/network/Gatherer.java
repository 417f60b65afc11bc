package ruleboard.rules.network;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AccumulateFunction;
import ruleboard.rules.translate.Formula;

/** How an {@code accumulate} or a {@code collect} comes to its result. */
public sealed interface Gatherer {
  record Collecting(Collect collect) implements Gatherer {}

  /** By {@code init}, {@code action} and {@code result}, which Drools has compiled. */
  record ByOwnCode(Accumulate written) implements Gatherer {}

  /** With more than one function, the result is an array. */
  record ByFunctions(List<Call> calls) implements Gatherer {}

  /** A function such as {@code sum}, and what it takes from each match. */
  record Call(AccumulateFunction<Serializable> function, Formula argument) {
    /** Takes the values of the argument. */
    public @Nullable Object resultOf(Stream<? extends @Nullable Object> values) {
      Serializable sofar = function.initContext(function.createContext());
      values.forEachOrdered(value -> function.accumulateValue(sofar, value));
      try {
        return function.getResult(sofar);
      } catch (Exception failure) {
        throw new IllegalStateException(failure);
      }
    }
  }
}
