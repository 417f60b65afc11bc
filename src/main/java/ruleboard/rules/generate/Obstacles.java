package ruleboard.rules.generate;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.drools.base.definitions.rule.impl.RuleImpl;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drl.WrittenRule;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.network.FormulaConsequence;

/** What keeps a whole rule from being generated, whatever its patterns say. */
final class Obstacles {
  private static final Set<String> ATTRIBUTES =
      Set.of("agenda-group", "salience", "no-loop", "dialect");
  private static final Set<String> OF_DROOLS = Set.of("insertLogical", "kcontext", "drools");

  private Obstacles() {}

  /**
   * @throws Obstacle for the first that a rule has
   */
  static void refuse(BuiltRule rule) {
    RuleImpl impl = rule.impl();
    WrittenRule written = rule.written();
    require(!impl.isQuery(), "a query", "");
    require(impl.getConsequence() instanceof FormulaConsequence, "the dialect mvel", "dialect");
    require(!impl.isSalienceDynamic(), "a salience that depends on its facts", "salience");
    require(!impl.hasNamedConsequences(), "a named consequence", "do[");
    for (String attribute : written.descr().getAttributes().keySet()) {
      require(ATTRIBUTES.contains(attribute), "the attribute " + attribute, attribute);
    }
    List<String> then = Token.texts(written.consequence());
    for (String word : then) {
      require(!OF_DROOLS.contains(word), word, word);
    }
    require(
        Collections.indexOfSubList(then, List.of("new", "Phase")) < 0,
        "a Phase of its own",
        "new Phase");
    List<String> when = written.conditionWords();
    // Drools works a condition out when it likes, so the same luck cannot be drawn.
    require(!when.contains("chance"), "chance in its condition", "chance");

    for (int at = 0; at < when.size(); at++) {
      if (when.get(at).equals("watch")) {
        require(
            when.stream().skip(at).takeWhile(word -> !word.equals(")")).noneMatch("!"::equals),
            "a @watch that leaves a property out",
            "@watch");
      }
    }
  }

  private static void require(boolean fine, String construct, String text) {
    if (!fine) {
      throw new Obstacle(construct, text);
    }
  }
}
