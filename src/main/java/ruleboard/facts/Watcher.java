package ruleboard.facts;

import java.util.function.Supplier;

/** Hears of each fact that a rule modifies, at far less cost than a trace. */
public interface Watcher {
  /**
   * Called just after the change. The fact must not be kept or changed.
   *
   * @param cause gives the cause that the rule's facts name, or else the rule's name
   */
  void modified(Object fact, Phase phase, Supplier<String> cause);
}
