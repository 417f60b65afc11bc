package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.Forall;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import ruleboard.facts.Phase;
import ruleboard.rules.compiled.Cell;
import ruleboard.rules.compiled.Handle;
import ruleboard.rules.compiled.Inputs;
import ruleboard.rules.compiled.Plan;
import ruleboard.rules.compiled.PropertyMasks;
import ruleboard.rules.compiled.Values;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsInternals;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.drools.OrderedAccumulate;

/** Writes the condition of one rule, or of one of its alternatives, as loops within loops. */
final class ConditionWriter {
  /** What a part of a condition means to the rule. */
  private enum Role {
    /** Its facts are in the match. */
    MATCHED,
    COUNTED
  }

  private final DroolsRules rules;
  private final BuiltRule rule;
  private final Names names;
  private final Source out;
  private final JavaCalls java;
  private final NetworkMasks masks;
  private final Map<Integer, Long> listens = new TreeMap<>();
  private final Set<Integer> needs = new TreeSet<>();
  private final Set<Integer> counts = new TreeSet<>();
  private final List<String> phaseTests = new ArrayList<>(List.of("true"));
  private final boolean hasAlternatives;

  ConditionWriter(
      DroolsRules rules,
      BuiltRule rule,
      Names names,
      JavaCalls java,
      Source out,
      NetworkMasks masks) {
    this.rules = rules;
    this.rule = rule;
    this.names = names;
    this.out = out;
    this.masks = masks;
    this.java = java;
    hasAlternatives =
        rules.base().getReteooBuilder().getTerminalNodes(rule.impl().getFullyQualifiedName()).length
            > 1;
  }

  /**
   * Writes the loops of some parts of the condition, and has what follows a match written inside.
   */
  void write(List<RuleConditionElement> parts, Partial before, Consumer<Partial> then) {
    all(parts, before, Role.MATCHED, then);
  }

  /**
   * Whether a {@code phase} meets what the rule asks of its name. The loops take that for granted.
   */
  String phaseTest() {
    return String.join(" && ", phaseTests);
  }

  /** What has been found out in the writing. */
  Plan plan(int group, Partial head, Partial match) {
    List<Class<?>> classes = rules.schema().classes();
    Set<Integer> hidden =
        IntStream.rangeClosed(0, classes.size())
            .filter(bag -> rule.readsHidden(bag < classes.size() ? classes.get(bag) : Object.class))
            .boxed()
            .collect(toSet());
    return new Plan(
        rule.index(),
        group,
        match.parts().stream().map(Partial.Part::kind).toList(),
        head.parts().size(),
        listens,
        needs,
        counts,
        hidden,
        rule.written().openingOnly(),
        rule.noLoop());
  }

  private void all(
      List<? extends RuleConditionElement> parts,
      Partial before,
      Role role,
      Consumer<Partial> then) {
    if (parts.isEmpty()) {
      then.accept(before);
    } else {
      one(
          parts.get(0),
          before,
          role,
          more -> all(parts.subList(1, parts.size()), more, role, then));
    }
  }

  private void one(RuleConditionElement part, Partial before, Role role, Consumer<Partial> then) {
    if (part instanceof Pattern pattern) {
      pattern(pattern, before, role, then);
    } else if (part instanceof EvalCondition eval) {
      out.block(() -> then.accept(before), "if (%s)", java.eval(eval, before));
    } else if (part instanceof Forall each) {
      String broken =
          any(
              List.of(each.getBasePattern()),
              before,
              Role.COUNTED,
              base -> "!" + any(each.getRemainingPatterns(), base, Role.COUNTED, rest -> "true"));
      out.block(() -> then.accept(before), "if (!%s)", broken);
    } else if (part instanceof GroupElement group && group.isAnd()) {
      all(group.getChildren(), before, role, then);
    } else if (part instanceof GroupElement group && !group.isOr()) {
      String found = any(group.getChildren(), before, Role.COUNTED, whole -> "true");
      out.block(() -> then.accept(before), "if (%s%s)", group.isNot() ? "!" : "", found);
    } else {
      throw new Obstacle("a kind of condition that is not generated");
    }
  }

  /**
   * Writes a search that stops at the first match to pass a test, and names the variable that tells
   * whether one did.
   */
  private String any(
      List<? extends RuleConditionElement> parts,
      Partial before,
      Role role,
      Function<Partial, String> test) {
    String found = out.name("found");
    out.line("boolean %s = false;", found);
    out.block(
        () ->
            all(
                parts,
                before,
                role,
                whole -> out.line("if (%s) { %s = true; break %2$s; }", test.apply(whole), found)),
        "%s:",
        found);
    return found;
  }

  private void pattern(Pattern pattern, Partial before, Role role, Consumer<Partial> then) {
    PatternWriter writer = new PatternWriter(names, pattern);
    if (NetworkMasks.isPlumbing(writer.type())) {
      then.accept(before);
    } else if (pattern.getSource() == null) {
      facts(writer, before, role, then);
    } else if (pattern.getSource() instanceof From from) {
      items(writer, DroolsInternals.expressionOf(from), before, then);
    } else if (pattern.getSource() instanceof OrderedAccumulate sum) {
      accumulate(writer, sum, before, then);
    } else {
      throw new Obstacle("a kind of source that is not generated", "from");
    }
  }

  private void facts(PatternWriter writer, Partial before, Role role, Consumer<Partial> then) {
    Map<Integer, Long> bags = bagsOf(writer.type(), masks.next(writer.type()));
    bags.forEach((bag, mask) -> listens.merge(bag, mask, (one, other) -> one | other));
    if (role == Role.MATCHED && bags.size() == 1) {
      needs.addAll(bags.keySet());
    }
    if (role == Role.COUNTED) {
      counts.addAll(bags.keySet());
    }
    if (role == Role.MATCHED && writer.type() == Phase.class) {
      phaseTests.addAll(writer.takeTestsOfName());
    }
    String type = Code.nameOf(writer.type());
    writer
        .probe()
        .ifPresent(
            test ->
                bags.keySet()
                    .forEach(bag -> out.probe(bag, "if (fact instanceof " + type + ") " + test)));
    String id = out.name("");
    String handle = Handle.class.getName();
    String bag = "bag" + bags.keySet().iterator().next();
    String mask = bags.values().iterator().next() + "L";
    if (bags.size() > 1) {
      out.member(
          "static final int[] BAGS%s = {%s}; static final long[] MASKS%1$s = {%s};",
          id,
          bags.keySet().stream().map(String::valueOf).collect(joining(", ")),
          IntStream.range(0, rules.schema().classes().size())
              .mapToObj(each -> bags.getOrDefault(each, 0L) + "L")
              .collect(joining(", ")));
      out.line("for (int k%s : BAGS%1$s)", id);
      bag = "bag(k%s)".formatted(id);
      mask = "MASKS%s[h%1$s.bag.index]".formatted(id);
    }
    out.line(
        "for (%s e%s = scan(%s); e%2$s != null; e%2$s = (%1$s) e%2$s.next) {", handle, id, bag);
    if (bags.containsKey(rules.schema().classes().size())) {
      out.line("if (!(e%s.fact instanceof %s)) continue;", id, type);
    }
    String reading =
        "%s h%s = (%1$s) %%s; %s f%2$s = (%3$s) h%2$s.fact;".formatted(handle, id, type);
    out.line(reading, "e" + id);
    constrain(
        writer,
        before.with(new Partial.Part(Cell.FACT, "h" + id, mask, reading)),
        "f" + id,
        "h" + id,
        then);
    out.line("}");
  }

  /** The bags that hold facts of a type, each with the mask in its own class's numbers. */
  private Map<Integer, Long> bagsOf(Class<?> type, long mask) {
    List<Class<?>> classes = rules.schema().classes();
    boolean isFinal = Modifier.isFinal(type.getModifiers());
    if (isFinal && type.getPackageName().equals("java.lang")) {
      return Map.of(classes.size(), mask);
    }
    if (!classes.contains(type) || !(isFinal || rules.schema().declared(type) != null)) {
      throw new Obstacle(
          "a pattern of " + type.getSimpleName() + ", whose facts may be of any class",
          type.getSimpleName() + "(");
    }
    PropertyMasks numbers = new PropertyMasks(rules.base());
    Map<Integer, Long> bags = new TreeMap<>();
    classes.stream()
        .filter(type::isAssignableFrom)
        .forEach(each -> bags.put(classes.indexOf(each), numbers.translate(mask, type, each)));
    return bags;
  }

  private void items(
      PatternWriter writer, String expression, Partial before, Consumer<Partial> then) {
    Code source = new ExpressionWriter(names, before.variables(), null, Set.of()).write(expression);
    String id = out.name("");
    out.line("java.util.List l%s = %s.items(%s);", id, Values.class.getName(), source);
    out.line(
        "for (int i%s = 0, n%1$s = l%1$s.size(); i%1$s < n%1$s; i%1$s++) { Object o%1$s = l%1$s.get(i%1$s);",
        id);
    value(
        writer,
        Cell.ITEM,
        id,
        before.with(new Partial.Part(Cell.INDEX, "i" + id, "", "int i" + id + " = (int) %s;")),
        then);
    out.line("}");
  }

  private void accumulate(
      PatternWriter writer, OrderedAccumulate sum, Partial before, Consumer<Partial> then) {
    String id = out.name("");
    String inputs = "inputs" + id;
    if (hasAlternatives && !(sum.getSource() instanceof Pattern)) {
      // There Drools reads the variables of one alternative from the facts of another.
      throw new Obstacle("an accumulate of several patterns beside an or", "accumulate");
    }
    if (!rule.hiddenReads().isEmpty() && hasNegation(sum.getSource())) {
      throw new Obstacle(
          "not or exists in an accumulate, beside a read through one fact into another",
          "accumulate");
    }
    Gathering gathering =
        sum.isCollect()
            ? Gathering.collecting(writer.type(), out)
            : Gathering.byFunctions(sum, java, out);
    out.line("%s %s = new %1$s();", Inputs.class.getName(), inputs);
    one(
        sum.getSource(),
        before,
        Role.COUNTED,
        whole -> {
          gathering.take().accept(whole);
          for (Partial.Part part :
              whole.parts().subList(before.parts().size(), whole.parts().size())) {
            if (part.kind() == Cell.FACT) {
              out.line("%s.add(%s, %s);", inputs, part.local(), part.mask());
            } else if (part.kind() == Cell.INPUTS) {
              out.line("%s.addAll(%s);", inputs, part.local());
            }
          }
        });
    out.line("Object o%s = %s;", id, gathering.result());
    value(
        writer,
        Cell.VALUE,
        id,
        before.with(new Partial.Part(Cell.INPUTS, inputs, "", "Object " + inputs + " = %s;")),
        then);
  }

  private static boolean hasNegation(RuleConditionElement part) {
    return part instanceof Forall
        || (part instanceof GroupElement group && !group.isAnd())
        || part.getNestedElements().stream().anyMatch(ConditionWriter::hasNegation);
  }

  /** Goes on with a value that is no fact, if it is of the pattern's type. */
  private void value(
      PatternWriter writer, Cell kind, String id, Partial before, Consumer<Partial> then) {
    String type = Code.nameOf(writer.type());
    String reading = type + " f" + id + " = (" + type + ") %s;";
    // Drools does not check a result's type, so a wrong one must fail here too.
    out.line(kind == Cell.ITEM ? "if (o%s instanceof %s) {" : "if (o%s != null) {", id, type);
    out.line(reading, "o" + id);
    constrain(
        writer, before.with(new Partial.Part(kind, "f" + id, "", reading)), "f" + id, "null", then);
    out.line("}");
  }

  private void constrain(
      PatternWriter writer, Partial before, String local, String handle, Consumer<Partial> then) {
    Code self = Code.of(writer.type(), local);
    Partial bound = writer.bind(before, self, handle);
    out.block(() -> then.accept(bound), "if (%s)", writer.test(bound, self));
  }
}
