package ruleboard.rules.compiled;

import java.util.List;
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

  private final RuleBase base;

  public PropertyMasks(RuleBase base) {
    this.base = base;
  }

  public long translate(long bits, Class<?> from, Class<?> to) {
    return from == to || bits == -1 || bits == Long.MAX_VALUE ? bits : byName(bits, from, to);
  }

  private long byName(long mask, Class<?> from, Class<?> to) {
    List<String> theirs = PropertySpecificUtil.getAccessibleProperties(base, from);
    List<String> own = PropertySpecificUtil.getAccessibleProperties(base, to);
    long bits = mask & WHOLE_FACT;
    for (int at = 0; at < theirs.size(); at++) {
      int place = own.indexOf(theirs.get(at));
      bits |= place >= 0 && (mask & bit(at)) != 0 ? bit(place) : 0;
    }
    return bits;
  }

  private static long bit(int property) {
    return 1L << (property + PropertySpecificUtil.CUSTOM_BITS_OFFSET);
  }
}
