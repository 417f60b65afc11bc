package ruleboard.rules;

/** What can generate a second engine for a rulebook. */
public interface FastRules {

  /**
   * Generates the engine, or throws a {@link BadInputException} at the first thing that prevents
   * it.
   */
  RuleEngine.Factory generate();
}
