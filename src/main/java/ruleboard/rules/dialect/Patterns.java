package ruleboard.rules.dialect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.compiler.rule.builder.PatternBuilder;
import org.drools.compiler.rule.builder.RuleBuildContext;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.drl.Token;
import ruleboard.rules.network.FormulaConstraint;
import ruleboard.rules.network.KeyedConstraint;
import ruleboard.rules.translate.ConstraintWriter;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Reads;

/** Builds a pattern. Drools does its type, name and source, and we what stands in its brackets. */
final class Patterns extends PatternBuilder {
  private static final Set<String> ARITHMETIC = Set.of("?", "+", "-", "*", "/", "%");

  private final RuleBuilds builds;

  Patterns(RuleBuilds builds) {
    this.builds = builds;
  }

  @Override
  public @Nullable RuleConditionElement build(
      RuleBuildContext context, PatternDescr descr, @Nullable Pattern before) {
    RuleBuild rule = builds.of(context);
    List<BaseDescr> all = List.copyOf(descr.getDescrs());
    boolean isOfDrools =
        descr.getObjectType() == null
            || rule.names.types().apply(descr.getObjectType()).isEmpty()
            || all.stream().map(BaseDescr::getText).anyMatch(Expression::isPath);
    List<BaseDescr> own =
        isOfDrools
            ? List.of()
            : all.stream().filter(each -> !unifiesOrIsPositional(context, each)).toList();
    all.stream()
        .filter(each -> !own.contains(each))
        .forEach(each -> rule.attempt(each, () -> refuseArithmetic(each)));
    if (descr.getSource() != null && descr.getSource().getLine() <= 0) {
      descr.getSource().copyLocation(descr);
    }
    descr.getDescrs().removeAll(own);
    RuleConditionElement built;
    try {
      built = super.build(context, descr, before);
    } finally {
      descr.removeAllConstraint();
      all.forEach(descr::addConstraint);
    }
    if (built instanceof Pattern pattern) {
      rule.watches.add(pattern);
      rule.parts.add(pattern, descr);
      if (pattern.hasXPath()) {
        rule.readsAnything();
      }
      constrain(rule, pattern, own);
    }
    return built;
  }

  private static void constrain(RuleBuild rule, Pattern pattern, List<BaseDescr> constraints) {
    Map<String, Class<?>> narrowed = new HashMap<>();
    for (BaseDescr written : constraints) {
      rule.attempt(
              written,
              () ->
                  new ConstraintWriter(
                          rule.names, Variables.inside(rule, pattern, written), narrowed)
                      .write(Expression.parse(written.getText())))
          .orElse(List.of())
          .forEach(test -> pattern.addConstraint(constraint(rule, pattern, test, written)));
      rule.explain(written.getText(), Variables.inside(rule, pattern, written), pattern, written);
    }
  }

  /**
   * One that can throw is joined, though it needs no variable. So it is tested in its turn, when
   * all that guards it has held.
   */
  private static FormulaConstraint constraint(
      RuleBuild rule, Pattern pattern, ConstraintWriter.Test test, BaseDescr written) {
    Reads reads = test.test().reads();
    rule.watches.tested(pattern, reads);
    Formula formula = rule.test(test.test(), pattern, written);
    // A game has a handful of each built-in fact, but an author's may stand on every square.
    boolean mayBeMany =
        pattern.getSource() == null
            && rule.names.schema().declared(Variables.typeOf(pattern)) != null;
    return mayBeMany && !test.key().isEmpty()
        ? new KeyedConstraint(
            formula,
            rule.value(test.key().get(0), pattern, written),
            rule.value(test.key().get(1), null, written))
        : new FormulaConstraint(
            formula, reads.mayThrow() || !reads.variables().isEmpty() || !reads.hidden().isEmpty());
  }

  /** These may leave a query's parameter open, which takes Drools' own constraints. */
  private static boolean unifiesOrIsPositional(RuleBuildContext context, BaseDescr constraint) {
    List<String> words = Token.texts(Token.allOf(constraint.getText()));
    return (context.getRuleDescr().isQuery() && words.contains(":="))
        || (constraint instanceof ExprConstraintDescr expression
            && expression.getType() == ExprConstraintDescr.Type.POSITIONAL
            && !words.contains(":"));
  }

  private static boolean refuseArithmetic(BaseDescr constraint) {
    String text = constraint.getText();
    String values =
        Expression.isPath(text)
            ? text.replaceAll("(^|])[^\\[]*", " ")
            : text.replaceFirst("^\\s*-", "");
    if (Token.texts(Token.allOf(values)).stream().anyMatch(ARITHMETIC::contains)) {
      throw new Mistake(
          "",
          "a path or an argument by position cannot hold arithmetic; bind the value in a pattern before this, as in $next : n + 1, or write a pattern with from");
    }
    return true;
  }
}
