package ruleboard.facts;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of a question's options that knows why something else is not among them. It may
 * judge its <em>candidates</em> only as they are asked for, which spares a playout most of the
 * work. It is a class, since Java 17 is slow to test one object for two interfaces. Not public API.
 */
public abstract class Options<T> extends AbstractList<T> {
  /** The option of that name, found without a walk through the list. */
  public abstract Optional<Object> named(String name);

  public abstract String whyNot(String name);

  /** A value that is equal for equal options, and quick to compare. */
  public abstract Object key();

  /** The options, and perhaps more. */
  public List<T> candidates() {
    return this;
  }

  /** The candidate at a place, if it is an option. */
  public @Nullable T allowed(int candidate) {
    return get(candidate);
  }

  /** One option, each as likely as the others. */
  public T drawn(Chance chance) {
    return get(chance.below(size()));
  }

  /** The options of which a rule has said how good a bot should guess them to be. */
  public Map<Object, Integer> ratings() {
    return Map.of();
  }

  /** One of the options with the highest rating. */
  public T favourite(Chance chance) {
    return drawn(chance);
  }

  /** A number from 1 to 127 for the kind of piece that a candidate takes, or 0. */
  public int spoils(int candidate) {
    return 0;
  }

  /** The same for the piece that it moves. */
  public int stake(int candidate) {
    return 0;
  }
}
