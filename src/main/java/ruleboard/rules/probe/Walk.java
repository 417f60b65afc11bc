package ruleboard.rules.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.drl.ast.descr.BaseDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.Moment;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.network.AlwaysJoined;
import ruleboard.rules.network.FormulaConstraint;
import ruleboard.rules.network.FormulaEval;
import ruleboard.rules.network.Gatherer;
import ruleboard.rules.network.OrderedAccumulate;
import ruleboard.rules.network.OrderedSource;
import ruleboard.rules.network.WrittenParts;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Values;

/** Goes through a rule's condition in its written order, with the rule's own compiled tests. */
final class Walk {
  /** The condition has a part that only Drools can work out. */
  static final class Lost extends RuntimeException {
    private static final long serialVersionUID = 1;

    Lost() {
      super(null, null, false, false);
    }
  }

  private final WrittenParts parts;
  private final Moment moment;
  private final Predicate<BaseDescr> leavesOut;

  /** Takes what is asked of each part as it is reached: whether to go on without it. */
  Walk(BuiltRule rule, Moment moment, Predicate<BaseDescr> leavesOut) {
    this.parts = rule.parts();
    this.moment = moment;
    this.leavesOut = leavesOut;
  }

  /** Whether a rule can fire in the phase of a moment. */
  static boolean isDue(BuiltRule rule, Moment moment) {
    String phase = rule.written().guardedPhase();
    return phase == null || phase.equals(moment.phase().getName());
  }

  /** The first match. Each attempt before it is told where it stopped. */
  Optional<Bound> first(RuleConditionElement condition, Bound before, Consumer<Miss> misses) {
    List<Bound> found = new ArrayList<>();
    walk(condition, before, misses, found::add);
    return found.stream().findFirst();
  }

  private boolean walk(
      RuleConditionElement part, Bound bound, Consumer<Miss> misses, Predicate<Bound> next) {
    if (part instanceof Pattern pattern) {
      return pattern(pattern, bound, misses, next);
    }
    if (part instanceof EvalCondition eval) {
      Bound after = test(((FormulaEval) eval.getEvalExpression()).test(), null, bound, misses);
      return after != null && next.test(after);
    }
    if (!(part instanceof GroupElement group)) {
      throw new Lost();
    }
    if (group.isAnd()) {
      return all(group.getChildren(), bound, misses, next);
    }
    if (group.isOr()) {
      return group.getChildren().stream().anyMatch(side -> walk(side, bound, misses, next));
    }
    BaseDescr written = firstWritten(group);
    if (leavesOut.test(written)) {
      return next.test(bound);
    }
    Optional<Bound> inner =
        first(group.getChildren().get(0), bound, group.isNot() ? Walk::leaveUntold : misses);
    if (group.isExists()) {
      return inner.isPresent() && next.test(bound.having(inner.get().passed()));
    }
    inner.ifPresent(
        match -> misses.accept(new Miss(Miss.Kind.IN_THE_WAY, written, match, bound.passed())));
    return inner.isEmpty() && next.test(bound.having(bound.passed() + 1));
  }

  private boolean all(
      List<RuleConditionElement> rest, Bound bound, Consumer<Miss> misses, Predicate<Bound> next) {
    return rest.isEmpty()
        ? next.test(bound)
        : walk(
            rest.get(0),
            bound,
            misses,
            after -> all(rest.subList(1, rest.size()), after, misses, next));
  }

  private boolean pattern(
      Pattern pattern, Bound bound, Consumer<Miss> misses, Predicate<Bound> next) {
    BaseDescr written = parts.of(pattern);
    if (written == null || leavesOut.test(written)) {
      return next.test(bound);
    }
    Class<?> type = ((ClassObjectType) pattern.getObjectType()).getClassType();
    List<?> facts =
        pattern.getSource() == null
            ? moment.factsOf(type)
            : items(pattern, type, bound).stream().filter(type::isInstance).toList();
    if (facts.isEmpty()) {
      Miss.Kind none =
          pattern.getSource() instanceof OrderedAccumulate ? Miss.Kind.NO_VALUE : Miss.Kind.NO_ITEM;
      Miss.Kind kind = pattern.getSource() == null ? Miss.Kind.NO_FACT : none;
      misses.accept(new Miss(kind, written, bound, bound.passed()));
      return false;
    }
    List<Formula> tests = testsOf(pattern);
    for (Object fact : facts) {
      Bound after = bound.with(pattern, fact);
      for (int at = 0; after != null && at < tests.size(); at++) {
        after = test(tests.get(at), fact, after, misses);
      }
      if (after != null && next.test(after)) {
        return true;
      }
    }
    return false;
  }

  private List<Formula> testsOf(Pattern pattern) {
    List<Formula> tests = new ArrayList<>();
    for (Constraint constraint : pattern.getConstraints()) {
      if (constraint instanceof FormulaConstraint own) {
        tests.add(own.test());
      } else if (!(constraint instanceof AlwaysJoined)) {
        throw new Lost();
      }
    }
    tests.sort(Comparator.comparingInt(test -> written(test).getStartCharacter()));
    return tests;
  }

  private @Nullable Bound test(
      Formula test, @Nullable Object fact, Bound bound, Consumer<Miss> misses) {
    if (leavesOut.test(written(test)) || Boolean.TRUE.equals(bound.run(test, fact, moment))) {
      return bound.having(bound.passed() + 1);
    }
    misses.accept(new Miss(Miss.Kind.TEST, written(test), bound, bound.passed()));
    return null;
  }

  private List<?> items(Pattern pattern, Class<?> type, Bound bound) {
    if (pattern.getSource() instanceof From from
        && from.getDataProvider() instanceof OrderedSource source) {
      return Values.items(bound.run(source.items(), null, moment));
    }
    if (!(pattern.getSource() instanceof OrderedAccumulate sum)) {
      throw new Lost();
    }
    List<Bound> matches = new ArrayList<>();
    walk(sum.getSource(), bound, Walk::leaveUntold, match -> !matches.add(match));
    if (sum.gatherer() instanceof Gatherer.ByFunctions functions) {
      Object[] results = functions.calls().stream().map(call -> result(call, matches)).toArray();
      return Collections.singletonList(results.length == 1 ? results[0] : results);
    }
    List<@Nullable Object> facts = new ArrayList<>();
    matches.forEach(match -> facts.add(match.fact()));
    if (sum.gatherer() instanceof Gatherer.Collecting && type.isInstance(facts)) {
      return List.of(facts);
    }
    throw new Lost();
  }

  private @Nullable Object result(Gatherer.Call call, List<Bound> matches) {
    return call.resultOf(
        matches.stream().map(each -> each.run(call.argument(), each.fact(), moment)));
  }

  private BaseDescr firstWritten(RuleConditionElement part) {
    if (part instanceof GroupElement group && !group.getChildren().isEmpty()) {
      return firstWritten(group.getChildren().get(0));
    }
    return written(
        part instanceof EvalCondition eval
            ? ((FormulaEval) eval.getEvalExpression()).test()
            : part);
  }

  private BaseDescr written(Object built) {
    BaseDescr written = parts.of(built);
    if (written == null) {
      throw new Lost();
    }
    return written;
  }

  private static void leaveUntold(Miss miss) {}
}
