package ruleboard.rules.translate;

import java.util.Collection;
import java.util.Optional;

/** What the names in an expression can stand for, where it is written. */
public interface Scope {
  /** The type of the fact at hand, inside a pattern. */
  Optional<Class<?>> self();

  /** Whether the engine tells the pattern when that changes, as it does not after {@code from}. */
  boolean watchesSelf();

  Optional<Translation> variable(String name);

  Collection<String> variableNames();

  /** Gives a name to a value, from here on. */
  void bind(String name, Translation value);
}
