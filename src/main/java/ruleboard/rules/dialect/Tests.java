package ruleboard.rules.dialect;

import java.util.ArrayList;
import java.util.List;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.network.FormulaEval;
import ruleboard.rules.translate.ConsequenceWriter;
import ruleboard.rules.translate.ExpressionWriter;
import ruleboard.rules.translate.Translation;

/** Builds {@code eval} and {@code forall}. */
final class Tests {
  private Tests() {}

  /** Takes, for the {@code if} before a named consequence, the pattern whose fields it may name. */
  static @Nullable RuleConditionElement eval(
      RuleBuild rule, EvalDescr descr, @Nullable Pattern last) {
    String text = String.valueOf(descr.getContent());
    return rule.attempt(
            descr,
            () ->
                new EvalCondition(
                    last == null ? plain(rule, text, descr) : branch(rule, text, descr, last),
                    null))
        .orElse(null);
  }

  private static FormulaEval plain(RuleBuild rule, String text, EvalDescr descr) {
    Variables scope = Variables.outside(rule, null);
    Translation test;
    try {
      test = ExpressionWriter.test(rule.names, scope, Expression.parse(text));
    } catch (Mistake perhapsJava) {
      // An eval may hold any Java, and Java's compiler says what is wrong with it if it is none.
      test = ConsequenceWriter.testInJava(rule.names, scope, text);
    }
    rule.explain(text, scope, null, descr);
    return new FormulaEval(rule.test(test, null, descr), null);
  }

  private static FormulaEval branch(RuleBuild rule, String text, EvalDescr descr, Pattern last) {
    String name = "branch$" + rule.context.getNextId();
    Translation fact = Translation.self(Variables.typeOf(last));
    Variables.bind(rule, last, name, fact, descr);
    Translation test =
        ExpressionWriter.test(
            rule.names, Variables.inside(rule, last, descr), Expression.parse(text));
    rule.watches.tested(last, test.reads());
    return new FormulaEval(
        rule.test(test, last, descr), rule.value(fact.boundTo(name), null, descr));
  }

  /**
   * No match of the first pattern lacks the rest. Drools' own short cuts fail where there is no
   * such match at all.
   */
  static RuleConditionElement forall(RuleBuild rule, ForallDescr descr) {
    AndDescr rest = new AndDescr();
    AndDescr exception = new AndDescr();
    if (descr.isSinglePattern()) {
      exception.addDescr(opposite((PatternDescr) descr.getDescrs().get(0)));
    } else {
      descr.getRemainingPatterns().forEach(rest::addDescr);
      exception.addDescr(descr.getBasePattern());
      exception.addDescr(new NotDescr(rest));
    }
    return new org.drools.compiler.rule.builder.GroupElementBuilder()
        .build(rule.context, new NotDescr(exception));
  }

  /** The facts of a pattern's type that fail one of its constraints. */
  private static PatternDescr opposite(PatternDescr pattern) {
    PatternDescr opposite = pattern.clone();
    opposite.removeAllConstraint();
    List<String> tests = new ArrayList<>(List.of("true"));
    for (BaseDescr constraint : pattern.getDescrs()) {
      if (onlyBinds(constraint.getText())) {
        opposite.addConstraint(constraint);
      } else {
        tests.add("(" + constraint.getText() + "\n)");
      }
    }
    ExprConstraintDescr fails = new ExprConstraintDescr("!(" + String.join(" && ", tests) + ")");
    fails.copyLocation(pattern);
    opposite.addConstraint(fails);
    return opposite;
  }

  private static boolean onlyBinds(String constraint) {
    try {
      return Expression.parse(constraint) instanceof Expression.Bind bind && !bind.unifies();
    } catch (Mistake toldWhenBuilt) {
      return false;
    }
  }
}
