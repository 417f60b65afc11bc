package ruleboard.rules.dialect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.drools.base.rule.Pattern;
import org.drools.base.util.PropertyReactivityUtil;
import ruleboard.facts.BySquare;
import ruleboard.rules.drl.Members;
import ruleboard.rules.translate.Reads;

/** Works out which properties each pattern of a rule reacts to: those that the condition reads. */
final class Watches {
  private final IdentityHashMap<Pattern, Map<String, Set<String>>> bound = new IdentityHashMap<>();
  private final IdentityHashMap<Pattern, Set<String>> tested = new IdentityHashMap<>();
  private final Set<String> usedVariables = new HashSet<>();
  private final List<Reads> inBrackets = new ArrayList<>();

  void add(Pattern pattern) {
    tested.putIfAbsent(pattern, new HashSet<>());
  }

  void bound(Pattern pattern, String variable, Reads reads) {
    bound.computeIfAbsent(pattern, each -> new HashMap<>()).put(variable, reads.ownProperties());
    inBrackets.add(reads);
    used(reads);
  }

  void tested(Pattern pattern, Reads reads) {
    tested.computeIfAbsent(pattern, each -> new HashSet<>()).addAll(reads.ownProperties());
    inBrackets.add(reads);
  }

  void used(Reads reads) {
    usedVariables.addAll(reads.variables().keySet());
  }

  /**
   * Tells the patterns. A rule that binds a picture of the whole board in order to change it does
   * not react to that. If it tests the picture too, it may be meant to fire once or to repeat.
   *
   * @param changes whether the rule sets a property, and has not asked for {@code no-loop}
   * @return the property of which that is not clear
   */
  Optional<String> apply(Predicate<String> changes) {
    Optional<String> unclear = Optional.empty();
    for (Map.Entry<Pattern, Set<String>> entry : tested.entrySet()) {
      Pattern pattern = entry.getKey();
      Set<String> tests = entry.getValue();
      if (pattern.getDeclaration() != null) {
        inBrackets.forEach(
            reads -> tests.addAll(reads.propertiesOf(pattern.getDeclaration().getIdentifier())));
      }
      Map<String, Set<String>> variables = bound.getOrDefault(pattern, Map.of());
      usedVariables.forEach(name -> tests.addAll(variables.getOrDefault(name, Set.of())));
      Set<String> watched = new TreeSet<>(tests);
      for (String property : variables.values().stream().flatMap(Set::stream).toList()) {
        boolean rewrites = isPicture(pattern, property) && changes.test(property);
        if (!rewrites) {
          watched.add(property);
        } else if (tests.contains(property)
            && !pattern.getListenedProperties().contains(property)) {
          unclear = Optional.of(property);
        }
      }
      watch(pattern, watched);
    }
    return unclear;
  }

  private static boolean isPicture(Pattern pattern, String property) {
    return pattern.getSource() == null
        && Members.property(Variables.typeOf(pattern), property)
            .filter(getter -> BySquare.class.isAssignableFrom(getter.getReturnType()))
            .isPresent();
  }

  private static void watch(Pattern pattern, Set<String> properties) {
    if (pattern.getSource() == null && !properties.isEmpty()) {
      List<String> known =
          PropertyReactivityUtil.getAccessibleProperties(Variables.typeOf(pattern));
      (known.containsAll(properties) ? properties : Set.of(Reads.ALL))
          .forEach(pattern::addBoundProperty);
    }
  }
}
