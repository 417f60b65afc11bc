package ruleboard.rules.state;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Lasting;

/**
 * A fact of a type that an author declared. Such types have no usable {@code equals}, so it is kept
 * as its type's name and its fields' values.
 *
 * @param inserted whether rules can match it, and it is not just held by another fact or a question
 */
public record StoredFact(String type, List<@Nullable Object> values, boolean inserted) {
  /** Stands for a built-in fact, such as a robot, of which each step has a copy of its own. */
  record BuiltIn(int rank) {}

  /** Stands for another stored fact of the same snapshot. */
  record Declared(int index) {}

  /** A built-in fact that a rule has deleted, and that is still held. */
  record Deleted(Lasting fact) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Deleted deleted
          && fact.rank() == deleted.fact.rank()
          && fact.key().equals(deleted.fact.key());
    }

    @Override
    public int hashCode() {
      return fact.rank();
    }
  }

  /** A collection, an array, or a map with its keys and values in turn. */
  record Several(Class<?> type, List<@Nullable Object> items) {}

  /** Whether a field holds the built-in fact of that rank. */
  public boolean refersTo(int rank) {
    return values.contains(new BuiltIn(rank));
  }

  /**
   * Some values, for a list of stored facts that has so many more at its front.
   *
   * @param done the collections so far, so that one that two fields share stays one
   */
  static List<@Nullable Object> shifted(
      List<@Nullable Object> values, int by, IdentityHashMap<Several, Several> done) {
    List<@Nullable Object> all = new ArrayList<>();
    for (Object value : values) {
      if (value instanceof Several several && !done.containsKey(several)) {
        done.put(several, new Several(several.type(), shifted(several.items(), by, done)));
      }
      all.add(
          value instanceof Declared fact
              ? new Declared(fact.index() + by)
              : value instanceof Several several ? done.get(several) : value);
    }
    return all;
  }
}
