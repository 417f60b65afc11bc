package ruleboard.rules.drools;

import java.util.Optional;
import java.util.Set;
import org.drools.base.definitions.rule.impl.RuleImpl;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.network.WrittenParts;

/**
 * A rule as Drools has compiled it.
 *
 * @param index its place among the rules
 * @param hiddenReads the classes of fact whose changes Drools would not tell it of; {@code Object}
 *     is any
 * @param rewritten the picture of the board that it binds, tests and changes, if it has not said
 *     whether it is then to fire again
 */
public record BuiltRule(
    int index,
    WrittenRule written,
    RuleImpl impl,
    Set<Class<?>> hiddenReads,
    boolean noLoop,
    Optional<String> rewritten,
    WrittenParts parts) {
  /** Whether a change to a fact of a class may change what the rule matches, unknown to Drools. */
  public boolean readsHidden(Class<?> changed) {
    return hiddenReads.stream().anyMatch(read -> read.isAssignableFrom(changed));
  }
}
