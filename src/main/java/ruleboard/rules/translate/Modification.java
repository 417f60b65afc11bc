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
 * changed, by the names of the methods that were called.
 */
public final class Modification {
  /** For one class of fact, the properties that change. */
  private record Mask(Class<?> type, BitMask bits) {}

  private final List<String> calls;
  private final Map<Class<?>, Mask> masks = new ConcurrentHashMap<>();
  private Mask last = new Mask(Void.class, AllSetBitMask.get());

  public Modification(String... calls) {
    this.calls = List.of(calls);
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

    Mask mask = last;
    if (mask.type != fact.getClass()) {
      mask = masks.computeIfAbsent(fact.getClass(), this::maskOf);
      last = mask;
    }
    drools.update(handle(drools, fact, matched), mask.bits, mask.type);
  }

  /** The bits of the properties that it changes in a fact of a class. */
  public long propertiesOf(Class<?> type) {
    return maskOf(type).bits instanceof SingleLongBitMask bits ? bits.asLong() : -1;
  }

  private Mask maskOf(Class<?> type) {
    List<String> known = PropertyReactivityUtil.getAccessibleProperties(type);
    List<String> changed =
        calls.stream()
            .flatMap(name -> Members.methods(type, name).stream())
            .flatMap(Modification::changedBy)
            .toList();
    if (changed.isEmpty() || !known.containsAll(changed)) {
      return new Mask(type, AllSetBitMask.get());
    }
    BitMask bits = PropertySpecificUtil.getEmptyPropertyReactiveMask(known.size());
    for (String property : changed) {
      bits = PropertySpecificUtil.setPropertyOnMask(bits, known.indexOf(property));
    }
    return new Mask(type, bits);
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
