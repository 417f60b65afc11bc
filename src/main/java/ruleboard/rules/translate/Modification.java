package ruleboard.rules.translate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.drools.base.reteoo.PropertySpecificUtil;
import org.drools.base.util.PropertyReactivityUtil;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.util.bitmask.AllSetBitMask;
import org.drools.util.bitmask.BitMask;
import org.drools.util.bitmask.SingleLongBitMask;
import org.jspecify.annotations.Nullable;
import org.kie.api.definition.type.Modifies;
import org.kie.api.runtime.rule.FactHandle;
import ruleboard.rules.drl.Members;

/**
 * One {@code modify} or {@code update} of a consequence. It tells the engine which properties have
 * changed, by the names of the methods that were called. It is a record, so that Java's compiler
 * takes its parts for constants.
 */
public record Modification(List<String> calls, Mask usual, Map<Class<?>, Mask> others) {
  /** An engine that takes the properties as plain bits. */
  public interface Listener {
    void changed(FactHandle fact, long properties);
  }

  /** For one class of fact, the properties that change. */
  public record Mask(Class<?> type, BitMask ofDrools, long bits) {}

  /** Takes the class that the fact is written as. */
  public static Modification of(Class<?> type, String... calls) {
    return new Modification(
        List.of(calls), maskOf(type, List.of(calls)), new ConcurrentHashMap<>());
  }

  /** The handle of a fact. Takes the one that its variable was matched with, if it was. */
  @SuppressWarnings("ReferenceEquality") // Two facts may be alike.
  public static FactHandle handle(
      KnowledgeHelper drools, Object fact, @Nullable FactHandle matched) {
    return matched != null && matched.getObject() == fact ? matched : find(drools, fact);
  }

  private static FactHandle find(KnowledgeHelper drools, Object fact) {
    requireNonNull(fact);
    try {
      return drools.getFactHandle(fact);
    } catch (RuntimeException none) {
      throw new IllegalArgumentException(
          "only a fact can be modified or deleted, and this %s is a value, or has not been inserted, or is gone; modify the fact that holds it"
              .formatted(fact.getClass().getSimpleName()));
    }
  }

  public void announce(KnowledgeHelper drools, Object fact, @Nullable FactHandle matched) {

    Mask mask =
        fact.getClass() == usual.type
            ? usual
            : others.computeIfAbsent(fact.getClass(), type -> maskOf(type, calls));
    if (drools instanceof Listener listener) {
      listener.changed(handle(drools, fact, matched), mask.bits);
    } else {
      drools.update(handle(drools, fact, matched), mask.ofDrools, mask.type);
    }
  }

  private static Mask maskOf(Class<?> type, List<String> calls) {
    List<String> known = PropertyReactivityUtil.getAccessibleProperties(type);
    List<String> changed =
        calls.stream()
            .flatMap(name -> Members.methods(type, name).stream())
            .flatMap(Modification::changedBy)
            .toList();
    if (changed.isEmpty() || !known.containsAll(changed)) {
      return new Mask(type, AllSetBitMask.get(), -1);
    }
    BitMask bits = PropertySpecificUtil.getEmptyPropertyReactiveMask(known.size());
    for (String property : changed) {
      bits = PropertySpecificUtil.setPropertyOnMask(bits, known.indexOf(property));
    }
    return new Mask(type, bits, bits instanceof SingleLongBitMask few ? few.asLong() : -1);
  }

  /** A getter stands for a change inside what it gives. */
  private static Stream<String> changedBy(Method method) {
    Modifies said = method.getAnnotation(Modifies.class);
    String property = Members.propertyName(method.getName());
    boolean isAccessor = !property.equals(method.getName());
    return Stream.concat(
        said == null ? Stream.empty() : Stream.of(said.value()),
        isAccessor ? Stream.of(property) : said == null ? Stream.of(Reads.ALL) : Stream.empty());
  }
}
