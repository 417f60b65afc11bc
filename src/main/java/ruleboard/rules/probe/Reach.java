package ruleboard.rules.probe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.BaseDescr;
import ruleboard.facts.Mutant;
import ruleboard.rules.Moment;
import ruleboard.rules.Rules;
import ruleboard.rules.Tape;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;

/**
 * Finds the mutants that a game could tell from the real rules. Those that it leaves out would have
 * matched nothing, at any moment of it.
 */
public final class Reach {
  private record Watched(Mutant mutant, BuiltRule rule, int from, int to) {}

  private final Set<Mutant> reached = new HashSet<>();
  private final List<Watched> watched = new ArrayList<>();

  private Reach() {}

  /** Takes mutants of any files. */
  public static Set<Mutant> of(Rules rules, Tape tape, List<Mutant> mutants) {
    Reach reach = new Reach();
    DroolsRules built = (DroolsRules) rules.reference();
    mutants.forEach(mutant -> reach.watch(mutant, built));
    if (!reach.watched.isEmpty()) {
      tape.replay(rules, moment -> reach.watched.removeIf(each -> reach.isReached(each, moment)));
    }
    if (!tape.wasShownWhole()) {
      reach.watched.forEach(each -> reach.reached.add(each.mutant()));
    }
    return reach.reached;
  }

  private void watch(Mutant mutant, DroolsRules built) {
    Optional<BuiltRule> own =
        built.rules().stream()
            .filter(rule -> rule.written().rule().name().equals(mutant.owner()))
            .filter(rule -> rule.written().file().file().name().equals(mutant.file()))
            .findFirst();
    boolean isExtended =
        built.rules().stream()
            .map(rule -> rule.written().parent())
            .anyMatch(parent -> parent != null && parent.rule().name().equals(mutant.owner()));
    if (mutant.scope() == Mutant.Scope.SHARED || isExtended) {
      reached.add(mutant);
    } else if (own.isPresent() && own.get().written().parent() != null) {
      reached.add(mutant);
    } else if (own.isPresent()) {
      List<Token> tokens = own.get().written().file().tokens();
      watched.add(
          new Watched(
              mutant,
              own.get(),
              tokens.get(mutant.firstToken()).offset(),
              tokens.get(mutant.lastToken()).offset()));
    }
  }

  private boolean isReached(Watched each, Moment moment) {
    boolean isReached =
        moment.next() == each.rule().index()
            || (each.mutant().scope() != Mutant.Scope.CONSEQUENCE
                && Walk.isDue(each.rule(), moment)
                && couldMatch(each, moment));
    return isReached && reached.add(each.mutant());
  }

  private static boolean couldMatch(Watched each, Moment moment) {
    Predicate<BaseDescr> leavesOut =
        part -> {
          boolean isWithin =
              part.getStartCharacter() >= each.from() && part.getStartCharacter() <= each.to();
          if (isWithin && each.mutant().scope() != Mutant.Scope.DROPPED_PART) {
            throw new Walk.Lost();
          }
          return isWithin;
        };
    try {
      // Dropping a constraint of a "not" loses matches, so the real ones count too.
      return Stream.<Predicate<BaseDescr>>of(leavesOut, part -> false)
          .anyMatch(
              way ->
                  new Walk(each.rule(), moment, way)
                      .first(each.rule().impl().getLhs(), Bound.NOTHING, miss -> {})
                      .isPresent());
    } catch (RuntimeException mayDiffer) {
      return true;
    }
  }
}
