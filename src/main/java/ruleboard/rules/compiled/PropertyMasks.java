package ruleboard.rules.compiled;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.drools.base.RuleBase;
import org.drools.base.reteoo.PropertySpecificUtil;

/**
 * Drools numbers the properties of each class by itself. This turns a type's numbers into its
 * subtype's.
 */
public final class PropertyMasks {
  /**
   * Every pattern has this bit, and so has a change of all properties: that touches even a pattern
   * that reads none.
   */
  public static final long WHOLE_FACT = 1;

  private record Mask(long bits, Class<?> from, Class<?> to) {}

  private final RuleBase base;
  private final Map<Mask, Long> known = new ConcurrentHashMap<>();

  public PropertyMasks(RuleBase base) {
    this.base = base;
  }

  public long translate(long bits, Class<?> from, Class<?> to) {
    return from == to || bits == -1 || bits == Long.MAX_VALUE
        ? bits
        : known.computeIfAbsent(new Mask(bits, from, to), this::byName);
  }

  private long byName(Mask mask) {
    List<String> theirs = PropertySpecificUtil.getAccessibleProperties(base, mask.from());
    List<String> own = PropertySpecificUtil.getAccessibleProperties(base, mask.to());
    long bits = mask.bits() & WHOLE_FACT;
    for (int at = 0; at < theirs.size(); at++) {
      int place = own.indexOf(theirs.get(at));
      bits |= place >= 0 && (mask.bits() & bit(at)) != 0 ? bit(place) : 0;
    }
    return bits;
  }

  private static long bit(int property) {
    return 1L << (property + PropertySpecificUtil.CUSTOM_BITS_OFFSET);
  }
}
