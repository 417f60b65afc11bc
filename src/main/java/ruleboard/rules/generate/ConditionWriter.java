package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.reteoo.TerminalNode;
import ruleboard.facts.Phase;
import ruleboard.rules.compiled.Cell;
import ruleboard.rules.compiled.FiringPlan;
import ruleboard.rules.compiled.Handle;
import ruleboard.rules.compiled.Inputs;
import ruleboard.rules.compiled.PropertyMasks;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.drools.DroolsRules;
import ruleboard.rules.network.FormulaEval;
import ruleboard.rules.network.OrderedAccumulate;
import ruleboard.rules.network.OrderedSource;
import ruleboard.rules.translate.Code;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Values;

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
  private final Source out;
  private final TerminalNode end;
  private final NetworkMasks masks;

  /** Whether each bag that a match takes a fact from is known to hold just one. */
  private final boolean areSole;

  private final Map<Integer, Long> listens = new TreeMap<>();
  private final Set<Integer> needs = new TreeSet<>();
  private final Set<Integer> counts = new TreeSet<>();
  private final List<String> phaseTests = new ArrayList<>(List.of("true"));
  private Optional<String> switchTest = Optional.empty();
  private boolean hasChoice;

  ConditionWriter(DroolsRules rules, BuiltRule rule, Source out, TerminalNode end) {
    this(rules, rule, out, end, false);
  }

  private ConditionWriter(
      DroolsRules rules, BuiltRule rule, Source out, TerminalNode end, boolean areSole) {
    this.rules = rules;
    this.rule = rule;
    this.out = out;
    this.end = end;
    this.areSole = areSole;
    masks = new NetworkMasks(end);
  }

  /**
   * A writer of what this one has written, for when each bag that the rule needs holds one fact.
   * There is none if that could still give several matches.
   */
  Optional<ConditionWriter> forSoleFacts() {
    return hasChoice
        ? Optional.empty()
        : Optional.of(new ConditionWriter(rules, rule, out, end, true));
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

  /** What the rule asks of the settings before all else. The loops take that for granted too. */
  Optional<String> switchTest() {
    return switchTest;
  }

  /** What has been found out in the writing. */
  FiringPlan plan(int group, Partial head, Partial match) {
    List<Class<?>> classes = rules.schema().classes();
    Set<Integer> hidden =
        IntStream.rangeClosed(0, classes.size())
            .filter(bag -> rule.readsHidden(bag < classes.size() ? classes.get(bag) : Object.class))
            .boxed()
            .collect(toSet());
    return new FiringPlan(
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
      out.block(
          () -> then.accept(before),
          "if (%s)",
          before.call(((FormulaEval) eval.getEvalExpression()).test(), "null"));
    } else if (part instanceof GroupElement group && group.isAnd()) {
      all(group.getChildren(), before, role, then);
    } else if (part instanceof GroupElement group && !group.isOr()) {
      String found = any(group.getChildren(), before);
      out.block(() -> then.accept(before), "if (%s%s)", group.isNot() ? "!" : "", found);
    } else {
      throw new Obstacle("a kind of condition that is not generated");
    }
  }

  /**
   * Writes a search that stops at the first match, and names the variable that tells whether there
   * is one.
   */
  private String any(List<? extends RuleConditionElement> parts, Partial before) {
    String found = out.name("found");
    out.line("boolean %s = false;", found);
    out.block(
        () ->
            all(
                parts,
                before,
                Role.COUNTED,
                whole -> out.line("if (true) { %s = true; break %1$s; }", found)),
        "%s:",
        found);
    return found;
  }

  private void pattern(Pattern pattern, Partial before, Role role, Consumer<Partial> then) {
    PatternWriter writer = new PatternWriter(pattern);
    if (NetworkMasks.isPlumbing(writer.type())) {
      then.accept(before);
    } else if (pattern.getSource() == null) {
      facts(writer, before, role, then);
    } else if (pattern.getSource() instanceof From from
        && from.getDataProvider() instanceof OrderedSource source) {
      hasChoice |= role == Role.MATCHED;
      items(writer, source.items(), before, then);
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
    hasChoice |= role == Role.MATCHED && bags.size() > 1;
    if (role == Role.COUNTED) {
      counts.addAll(bags.keySet());
    }
    if (role == Role.MATCHED && writer.type() == Phase.class) {
      phaseTests.addAll(writer.takeTestsOfName());
      if (before.parts().isEmpty()) {
        switchTest = writer.takeTestOfSettings();
      }
    }
    String type = Code.nameOf(writer.type());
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
    boolean isPhase = writer.type() == Phase.class;
    if (isPhase) {
      out.line("if (phase.isValid()) { %s e%s = phase;", handle, id);
    } else if (areSole && role == Role.MATCHED) {
      out.line("{ %s e%s = (%1$s) %s.first;", handle, id, bag);
    } else {
      out.line(
          "for (%s e%s = scan(%s); e%2$s != null; e%2$s = (%1$s) e%2$s.next) {", handle, id, bag);
    }
    if (bags.containsKey(rules.schema().classes().size())) {
      hasChoice |= role == Role.MATCHED;
      out.line("if (!(e%s.fact instanceof %s)) continue;", id, type);
    }
    String reading = "%s h%s = (%1$s) %%s;".formatted(handle, id);
    String self = "((%s) h%s.fact)".formatted(type, id);
    // Few rules read the phase that they match.
    if (!isPhase) {
      reading += " %s f%s = %s;".formatted(type, id, self);
      self = "f" + id;
    }
    out.line(reading, "e" + id);
    constrain(
        writer,
        before.with(new Partial.Part(Cell.FACT, "h" + id, mask, reading)),
        self,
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

  private void items(PatternWriter writer, Formula items, Partial before, Consumer<Partial> then) {
    String source = before.call(items, "null");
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
    if (!rule.hiddenReads().isEmpty() && hasNegation(sum.getSource())) {
      throw new Obstacle(
          "not or exists in an accumulate, beside a read through one fact into another",
          "accumulate");
    }
    Gathering gathering = Gathering.of(sum.gatherer(), writer.type(), out);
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
    return (part instanceof GroupElement group && !group.isAnd())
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
      PatternWriter writer, Partial before, String self, String handle, Consumer<Partial> then) {
    Partial bound = writer.bind(before, self, handle);
    out.block(() -> then.accept(bound), "if (%s)", writer.test(bound, self));
  }
}
