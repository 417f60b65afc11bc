package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.Constraint;
import ruleboard.rules.network.AlwaysJoined;
import ruleboard.rules.network.Binding;
import ruleboard.rules.network.FormulaConstraint;
import ruleboard.rules.translate.Formula;

/** Writes what stands inside one pattern's brackets: its variables and its constraints. */
final class PatternWriter {
  private final Pattern pattern;
  private final List<Formula> tests = new ArrayList<>();

  PatternWriter(Pattern pattern) {
    this.pattern = pattern;
    for (Constraint constraint : pattern.getConstraints()) {
      if (constraint instanceof FormulaConstraint written) {
        tests.add(written.test());
      } else if (!(constraint instanceof AlwaysJoined) && !NetworkMasks.isPlumbing(type())) {
        throw new Obstacle("a path, an argument by position or a := before a pattern");
      }
    }
  }

  Class<?> type() {
    return ((ClassObjectType) pattern.getObjectType()).getClassType();
  }

  /** Adds its variables. Each is read where it is used, as in Drools. */
  Partial bind(Partial before, String self, String handle) {
    Partial bound = before;
    for (Declaration variable : pattern.getDeclarations().values()) {
      if (!variable.isPatternDeclaration() && !(variable.getExtractor() instanceof Binding)) {
        throw new Obstacle("an argument by position", variable.getIdentifier());
      }
      bound =
          bound.binding(
              variable.getIdentifier(),
              variable.getExtractor() instanceof Binding value
                  ? before.call(value.formula(), self)
                  : self,
              handle);
    }
    return bound;
  }

  /**
   * Takes out the constraints of a {@code Phase} that only compare its name, and gives them as
   * tests of {@code phase}.
   */
  List<String> takeTestsOfName() {
    List<Formula> ofName =
        tests.stream()
            .filter(
                test ->
                    test.reads().ownProperties().equals(Set.of("name"))
                        && test.reads().variables().isEmpty()
                        && test.reads().globals().isEmpty()
                        && !test.reads().mayThrow())
            .toList();
    tests.removeAll(ofName);
    return ofName.stream().map(test -> Partial.EMPTY.call(test, "phase")).toList();
  }

  /**
   * Takes out its first constraints, as far as they read only the settings, and gives their test.
   */
  Optional<String> takeTestOfSettings() {
    List<Formula> ofSettings =
        tests.stream()
            .takeWhile(
                test ->
                    !test.reads().usesSelf()
                        && test.reads().variables().isEmpty()
                        && test.reads().globals().keySet().equals(Set.of("settings")))
            .toList();
    tests.removeAll(ofSettings);
    return ofSettings.stream()
        .map(test -> Partial.EMPTY.call(test, "null"))
        .reduce((one, other) -> one + " && " + other);
  }

  /** The variables of earlier patterns that its constraints read. */
  Map<String, Class<?>> variables() {
    Map<String, Class<?>> all = new TreeMap<>();
    tests.forEach(test -> all.putAll(test.reads().variables()));
    return all;
  }

  /** The test of its constraints. */
  String test(Partial bound, String self) {
    return Stream.concat(Stream.of("true"), tests.stream().map(test -> bound.call(test, self)))
        .collect(joining(" && "));
  }
}
