package ruleboard.rules.dialect;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Collect;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.compiler.rule.builder.util.AccumulateUtil;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.mvel.builder.MVELAccumulateBuilder;
import org.drools.mvel.java.JavaAccumulateBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AccumulateFunction;
import org.kie.internal.builder.conf.AccumulateFunctionOption;
import ruleboard.rules.drl.Expression;
import ruleboard.rules.drl.Mistake;
import ruleboard.rules.network.Gatherer;
import ruleboard.rules.network.OrderedAccumulate;
import ruleboard.rules.network.OrderedSource;
import ruleboard.rules.translate.Code;
import ruleboard.rules.translate.ConsequenceWriter;
import ruleboard.rules.translate.ExpressionWriter;
import ruleboard.rules.translate.JavaText;
import ruleboard.rules.translate.Translation;

/**
 * Builds what follows a pattern's {@code from}: an expression, {@code collect} or {@code
 * accumulate}.
 */
final class Sources {
  private Sources() {}

  static @Nullable RuleConditionElement from(
      RuleBuild rule, FromDescr descr, @Nullable Pattern pattern) {
    Pattern fed = requireNonNull(pattern);
    return rule.attempt(
            descr,
            () -> {
              Translation items =
                  ExpressionWriter.value(
                      rule.names,
                      Variables.outside(rule, fed),
                      Expression.parse(descr.getExpression()));
              refuseOtherType(
                  fed.isCompatibleWithFromReturnType(items.code().raw()), items.code().raw(), fed);
              From from = new From(new OrderedSource(rule.test(items, null, descr)));
              from.setResultPattern(fed);
              return from;
            })
        .orElse(null);
  }

  static @Nullable RuleConditionElement collect(
      RuleBuild rule, CollectDescr descr, @Nullable Pattern pattern) {
    return new org.drools.compiler.rule.builder.CollectBuilder().build(rule.context, descr, pattern)
            instanceof Collect collect
        ? new OrderedAccumulate(collect.getSourcePattern(), new Gatherer.Collecting(collect))
        : null;
  }

  static @Nullable RuleConditionElement accumulate(
      RuleBuild rule, AccumulateDescr descr, @Nullable Pattern pattern) {
    if (!descr.isExternalFunction()) {
      return byOwnCode(rule, descr, pattern);
    }
    BaseDescr input =
        descr.getInput() instanceof AndDescr all && all.getDescrs().size() == 1
            ? all.getDescrs().get(0)
            : descr.getInput();
    AndDescr alone = new AndDescr();
    alone.addDescr(input);
    GroupElement built =
        (GroupElement)
            new org.drools.compiler.rule.builder.GroupElementBuilder().build(rule.context, alone);
    return rule.attempt(
            descr,
            () -> byFunctions(rule, descr, built.getChildren().get(0), requireNonNull(pattern)))
        .orElse(null);
  }

  private static OrderedAccumulate byFunctions(
      RuleBuild rule, AccumulateDescr descr, RuleConditionElement source, Pattern pattern) {
    if (hasOr(source)) {
      throw new Mistake(
          "or",
          "an accumulate cannot have or in its source; write || inside one pattern, or two accumulates");
    }
    Variables scope = Variables.outside(rule, pattern).with(source);
    List<Gatherer.Call> calls = new ArrayList<>();
    for (AccumulateDescr.AccumulateFunctionCallDescr call : descr.getFunctions()) {
      Translation argument =
          ExpressionWriter.value(
              rule.names,
              scope,
              Expression.parse(call.getParams().length == 0 ? "1" : call.getParams()[0]));
      AccumulateFunction<Serializable> function =
          function(rule, call.getFunction(), argument.code());
      if (!descr.isMultiFunction()) {
        refuseOtherType(
            pattern.isCompatibleWithAccumulateReturnType(function.getResultType()),
            function.getResultType(),
            pattern);
      }
      if (call.getBind() != null) {
        if (scope.variableNames().contains(call.getBind())
            || pattern.getDeclarations().containsKey(call.getBind())) {
          throw new Mistake(
              call.getBind(),
              call.getBind() + " has a value already; give the result another name");
        }
        boolean picksOne = call.getFunction().matches("min|max");
        Variables.bind(
            rule,
            pattern,
            call.getBind(),
            Translation.result(
                picksOne ? argument.code().boxed() : function.getResultType(),
                descr.isMultiFunction() ? OptionalInt.of(calls.size()) : OptionalInt.empty()),
            descr);
      }
      calls.add(new Gatherer.Call(function, rule.test(argument, null, descr)));
    }
    return new OrderedAccumulate(source, new Gatherer.ByFunctions(calls));
  }

  private static boolean hasOr(RuleConditionElement part) {
    return part instanceof GroupElement group
        && (group.isOr() || group.getChildren().stream().anyMatch(Sources::hasOr));
  }

  /** Drools' own function of a name, for the type of its argument. */
  @SuppressWarnings("unchecked") // Each is given only the contexts that it has made.
  private static AccumulateFunction<Serializable> function(
      RuleBuild rule, String name, Code argument) {
    if (name.matches("sum|average")
        && !argument.is(Number.class)
        && argument.raw() != Object.class) {
      throw new Mistake(name, name + " takes numbers");
    }
    String typed = AccumulateUtil.getFunctionName(argument::raw, name);
    AccumulateFunction<?> function =
        Optional.<AccumulateFunction<?>>ofNullable(
                rule.context
                    .getConfiguration()
                    .getOption(AccumulateFunctionOption.KEY, typed)
                    .getFunction())
            .or(
                () ->
                    Optional.<AccumulateFunction<?>>ofNullable(
                        rule.context.getPkg().getAccumulateFunctions().get(typed)))
            .orElseThrow(
                () ->
                    new Mistake(
                        name,
                        "an accumulate has count, sum, min, max, average, collectList and collectSet, and no "
                            + name));
    return (AccumulateFunction<Serializable>) function;
  }

  private static @Nullable RuleConditionElement byOwnCode(
      RuleBuild rule, AccumulateDescr descr, @Nullable Pattern pattern) {
    RuleConditionElement built;
    if (rule.inMvel) {
      built = new MVELAccumulateBuilder().build(rule.context, descr, pattern);
    } else {
      descr.setActionCode(JavaText.comparingValues(descr.getActionCode()));
      descr.setResultCode(JavaText.comparingValues(descr.getResultCode()));
      built = new JavaAccumulateBuilder().build(rule.context, descr, pattern);
    }
    if (!(built instanceof Accumulate written)) {
      return null;
    }
    // Its code reads whatever it is given.
    rule.test(
        new Translation(
            Translation.self(Object.class).code(),
            ConsequenceWriter.testInJava(
                    rule.names,
                    Variables.outside(rule, pattern).with(written.getSource()),
                    descr.getActionCode())
                .reads()),
        null,
        descr);
    return new OrderedAccumulate(written.getSource(), new Gatherer.ByOwnCode(written));
  }

  private static void refuseOtherType(boolean fits, Class<?> given, Pattern pattern) {
    if (!fits) {
      throw new Mistake(
          "from",
          "what follows from is of the type %s, so it is never %s( … )"
              .formatted(given.getSimpleName(), Variables.typeOf(pattern).getSimpleName()));
    }
  }
}
