package ruleboard.rules.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.accessor.Accumulator;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.PatternDescr;
import ruleboard.rules.compiled.GeneratedCode;
import ruleboard.rules.compiled.Handle;
import ruleboard.rules.drl.Token;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.OrderedAccumulate;

/**
 * Writes the calls of what is Java in a rule already: its consequence, each {@code eval}, and what
 * it accumulates.
 */
final class JavaCalls {
  private static final java.util.regex.Pattern EVAL =
      java.util.regex.Pattern.compile("Eval(\\d+)Invoker$");

  private final BuiltRule rule;
  private final Names names;
  private final Source source;
  private final IdentityHashMap<Accumulator, Integer> accumulators = new IdentityHashMap<>();
  private final List<String> accumulated = new ArrayList<>();

  JavaCalls(BuiltRule rule, Names names, Source source) {
    this.rule = rule;
    this.names = names;
    this.source = source;
    gather(rule.impl().getLhs());
    gather(rule.written().descr().getLhs());
  }

  String consequence(Partial match) {
    List<Code> arguments = new ArrayList<>(List.of(Code.of(GeneratedCode.class, "this")));
    for (String name : rule.impl().getRequiredDeclarationsForConsequence("default")) {
      arguments.add(match.variable(name));
      arguments.add(Code.of(Handle.class, match.handles().getOrDefault(name, "null")));
    }
    return call("defaultConsequence", arguments);
  }

  String eval(EvalCondition eval, Partial match) {
    java.util.regex.Matcher number = EVAL.matcher(eval.getEvalExpression().getClass().getName());
    if (!number.find()) {
      throw new Obstacle("an eval that is not Java", "eval");
    }
    return call(
        "eval" + number.group(1),
        Stream.of(eval.getRequiredDeclarations())
            .map(variable -> match.variable(variable.getIdentifier()))
            .toList());
  }

  /** The value that a function of an accumulation takes from one match of its source. */
  String accumulated(Accumulator accumulator, Partial match) {
    if (accumulators.size() != accumulated.size()) {
      throw new Obstacle("an accumulate with code of its own", "accumulate");
    }
    String java = accumulated.get(requireNonNull(accumulators.get(accumulator)));
    Map<String, Code> known = new HashMap<>(match.variables());
    names.globals().forEach((name, type) -> known.putIfAbsent(name, Code.of(type, name)));
    List<String> used =
        Token.texts(Token.allOf(java)).stream().filter(known::containsKey).distinct().toList();
    String method = source.name("value");
    source.function(
        "static Object %s(%s) throws Exception { return %s; }",
        method,
        used.stream()
            .map(name -> Code.nameOf(requireNonNull(known.get(name)).raw()) + " " + name)
            .collect(joining(", ")),
        java);
    return "%s.%s(%s)"
        .formatted(
            Source.FUNCTIONS,
            method,
            ExpressionWriter.joined(used.stream().map(known::get).toList()));
  }

  /** The parameters after those given are globals, each of a type of its own. */
  private String call(String name, List<Code> given) {
    Method method = names.methodOf(rule, name);
    List<Code> arguments = new ArrayList<>();
    for (Class<?> type : method.getParameterTypes()) {
      arguments.add(
          arguments.size() < given.size() ? given.get(arguments.size()).as(type) : global(type));
    }
    return "%s.%s(%s)"
        .formatted(method.getDeclaringClass().getName(), name, ExpressionWriter.joined(arguments));
  }

  private Code global(Class<?> type) {
    return names.globals().entrySet().stream()
        .filter(global -> global.getValue() == type)
        .map(global -> Code.of(type, global.getKey()))
        .findFirst()
        .orElseThrow(() -> new Obstacle("a global of its own"));
  }

  private void gather(RuleConditionElement part) {
    part.getNestedElements().forEach(this::gather);
    if (part instanceof OrderedAccumulate sum && !sum.isCollect()) {
      Stream.of(sum.getAccumulators()).forEach(each -> accumulators.put(each, accumulators.size()));
    }
  }

  private void gather(BaseDescr part) {
    if (part instanceof AccumulateDescr sum) {
      gather(sum.getInput());
      sum.getFunctions()
          .forEach(
              call -> accumulated.add(call.getParams().length == 0 ? "\"\"" : call.getParams()[0]));
    } else if (part instanceof PatternDescr pattern && pattern.getSource() != null) {
      gather(pattern.getSource());
    } else if (part instanceof ConditionalElementDescr group) {
      group.getDescrs().forEach(this::gather);
    }
  }
}
