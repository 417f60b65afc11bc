package ruleboard.facts;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A fact that can take a rule's test in place of a call for each item that passes it, and make the
 * test only for the items that come to matter. Not public API.
 */
public interface Deferring {
  /** The methods that a test can stand for. */
  Set<String> METHODS = Set.of("ban", "rate");

  /**
   * Takes the test, or tells that the calls must be made.
   *
   * @param argument what each call would get after its item
   */
  boolean defer(String method, List<?> items, Predicate<Object> test, Object argument);
}
