package ruleboard.rules.compiled;

import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.Firings;
import ruleboard.rules.RuleEngine;
import ruleboard.rules.WorkingFacts;
import ruleboard.rules.drools.DroolsRules;

/** A rulebook as generated Java, and what makes engines that fire it. */
public final class CompiledRules implements RuleEngine.Factory {
  final DroolsRules source;
  final List<FiringPlan> plans;
  final List<Object> constants;

  /** By rule, the picture of the board that it tests and changes, if any. */
  final @Nullable String[] rewritten;

  private final Constructor<?> generated;

  /**
   * Takes a subclass of {@link GeneratedCode}.
   *
   * @param constants the objects that it was generated around
   */
  public CompiledRules(
      DroolsRules source, List<FiringPlan> plans, List<Object> constants, Class<?> generated) {
    this.source = source;
    this.plans = plans;
    this.constants = constants;
    this.generated = generated.getConstructors()[0];

    rewritten =
        source.rules().stream().map(rule -> rule.rewritten().orElse(null)).toArray(String[]::new);
  }

  @Override
  public RuleEngine newEngine(WorkingFacts facts, Firings firings) {
    try {
      return (RuleEngine) generated.newInstance(this, facts, firings);
    } catch (ReflectiveOperationException error) {
      throw new LinkageError("the generated rules cannot be made", error);
    }
  }
}
