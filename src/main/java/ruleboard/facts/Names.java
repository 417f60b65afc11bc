package ruleboard.facts;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ruleboard.text.NearWord;

/**
 * Numbers some names. Those in DRL are interned, so nearly all are found with no loop and no
 * comparison of letters. Not public API.
 */
public final class Names {
  private static final int SLOT_BITS = 8;
  private static final int SCATTER = 0x9e3779b9;

  private final String what;
  private final List<String> all;
  private final Map<String, Integer> indexes = new HashMap<>();

  /** By its hash, the index of a name. Of two that share a slot, the later has it. */
  private final int[] guesses = new int[1 << SLOT_BITS];

  /** It has one to spare, so that it is never empty. */
  private final @Nullable String[] interned;

  /** Takes what a message calls each, such as "player". */
  public Names(String what, Collection<String> names) {
    this.what = what;
    all = List.copyOf(names);
    interned = new String[all.size() + 1];
    for (int index = 0; index < all.size(); index++) {
      interned[index] = all.get(index).intern();
      indexes.put(all.get(index), index);
      guesses[slotOf(all.get(index))] = index;
    }
  }

  /** The index of a name, or -1. */
  @SuppressWarnings("ReferenceEquality") // A short cut.
  public int find(@Nullable String name) {
    int guess = guesses[slotOf(name)];
    return name != null && interned[guess] == name ? guess : indexes.getOrDefault(name, -1);
  }

  /** The index of a name that must be there. */
  public int indexOf(@Nullable String name) {
    int index = find(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          "there is no %s \"%s\"%s".formatted(what, name, hint(name)));
    }
    return index;
  }

  /** The end of a message about a name that is not there. */
  public String hint(@Nullable String name) {
    return NearWord.hint(String.valueOf(name), all);
  }

  /** An interned name. */
  public String get(int index) {
    return Objects.requireNonNull(interned[index]);
  }

  private static int slotOf(@Nullable String name) {
    return (Objects.hashCode(name) * SCATTER) >>> (Integer.SIZE - SLOT_BITS);
  }
}
