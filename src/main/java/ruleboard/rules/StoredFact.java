package ruleboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lasting fact of a type that an author declared. Such types have no usable {@code equals}, so it
 * is kept as its type's name and its fields' values.
 */
public record StoredFact(String type, List<@Nullable Object> values) {
  /** Stands for a built-in fact, such as a robot, of which each step has a copy of its own. */
  public record Reference(int rank) {}

  /** Whether a field holds the built-in fact of that rank. */
  public boolean refersTo(int rank) {
    return values.contains(new Reference(rank));
  }
}
