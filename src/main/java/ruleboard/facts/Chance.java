package ruleboard.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * The global {@code chance}: all of a game's luck. It is SplitMix64, written out because a state
 * must hold it as one number and a saved game must replay alike on every Java.
 */
@PublicApi
public final class Chance {
  private static final long STEP = 0x9e3779b97f4a7c15L;

  private long seed;

  private final @Nullable Lots lots;

  public Chance(long seed) {
    this(seed, null);
  }

  /** Not public API. */
  public Chance(long seed, @Nullable Lots lots) {
    this.seed = seed;
    this.lots = lots;
  }

  /** A seed for the numbered one of many independent uses of a seed. */
  public static long derive(long seed, long number) {
    return mix(mix(seed) + STEP * (number + 1));
  }

  /** A hash with one more number in it. Not public API. */
  public static long folded(long hash, long number) {
    return mix(hash + STEP * (number + 1));
  }

  /** A number from 0 to {@code bound - 1}. */
  public int below(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("there is nothing to choose from at random");
    }
    seed += STEP;
    return lots == null ? (int) ((mix(seed) >>> 1) % bound) : lots.draw(seed, bound);
  }

  /** A die roll, from 1 to {@code sides}. */
  public int roll(int sides) {
    return below(sides) + 1;
  }

  public <T> T oneOf(List<T> items) {
    return items.get(below(items.size()));
  }

  /** The seed that continues from here. */
  public long seed() {
    return seed;
  }

  private static long mix(long value) {
    long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
