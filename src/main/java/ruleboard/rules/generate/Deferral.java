package ruleboard.rules.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.ClassUtils;
import org.drools.base.rule.From;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import ruleboard.facts.Deferring;
import ruleboard.rules.compiled.DeferredTest;
import ruleboard.rules.drl.SoleCall;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.network.FormulaConsequence;
import ruleboard.rules.network.OrderedSource;
import ruleboard.rules.state.Schema;
import ruleboard.rules.translate.Code;
import ruleboard.rules.translate.Formula;
import ruleboard.rules.translate.Modification;
import ruleboard.rules.translate.Values;

/**
 * Writes how a rule that judges each item of a list by itself hands its test to a {@link Deferring}
 * fact, in place of firing for each item that passes it.
 *
 * @param fact the class of that fact
 */
record Deferral(BuiltRule rule, SoleCall call, Class<?> fact, Formula items, PatternWriter last) {
  /** Takes the parts of the condition after its facts. */
  static Optional<Deferral> of(BuiltRule rule, List<RuleConditionElement> tail, Schema schema) {
    SoleCall call = SoleCall.of(rule.written()).orElse(null);
    if (call == null
        || rule.noLoop()
        || tail.size() != 1
        || !(tail.get(0) instanceof Pattern pattern)
        || !(pattern.getSource() instanceof From from)
        || !(from.getDataProvider() instanceof OrderedSource source)
        || pattern.getDeclaration() == null
        || !pattern.getDeclaration().getIdentifier().equals(call.item())) {
      return Optional.empty();
    }
    Class<?> fact =
        ((FormulaConsequence) rule.impl().getConsequence())
            .formula()
            .reads()
            .variables()
            .get(call.fact());
    PatternWriter last = new PatternWriter(pattern);
    return fact != null
            && Deferring.class.isAssignableFrom(fact)
            && last.variables().values().stream().allMatch(type -> neverChanges(type, schema))
        ? Optional.of(new Deferral(rule, call, fact, source.items(), last))
        : Optional.empty();
  }

  private static boolean neverChanges(Class<?> type, Schema schema) {
    return ClassUtils.isPrimitiveOrWrapper(type)
        || type == String.class
        || (type.getPackageName().matches("ruleboard\\.(board|facts\\.\\w+)")
            && !schema.isFact(type));
  }

  /** Writes the try, which returns from the look if the fact has taken the test. */
  void write(int index, Partial head, Source out) {
    out.line("if (mayDefer%d()) {", index);
    Partial captured = Partial.EMPTY;
    for (Map.Entry<String, Class<?>> variable : last.variables().entrySet()) {
      String local = out.name("value");
      out.line(
          "final %s %s = %s;",
          Code.nameOf(variable.getValue()),
          local,
          requireNonNull(head.variables().get(variable.getKey())));
      captured = captured.binding(variable.getKey(), local, "null");
    }
    // The engine's own may be another game's by the time of the test.
    out.line("final var board = this.board; final var settings = this.settings;");
    String type = Code.nameOf(last.type());
    out.line(
        "if (%s.defer(\"%s\", %s.items(%s), new %s(this, %d) {",
        requireNonNull(head.variables().get(call.fact())),
        call.method(),
        Values.class.getName(),
        head.call(items, "null"),
        DeferredTest.class.getName(),
        rule.index());
    out.line(
        "protected boolean holds(Object item) throws Exception { return item instanceof %s && %s; }",
        type, last.test(captured, "((%s) item)".formatted(type)));
    out.line("}, %s)) return false; }", call.argument());
  }

  /**
   * Writes whether no rule could tell. Nobody knows if the fact has changed, so each rule that
   * would react to that must have yet to look at it in this phase.
   */
  void writeGuard(
      PatternSlot own,
      List<PatternSlot> all,
      List<Class<?>> classes,
      int groupOfNoPhase,
      Source out) {
    int bag = classes.indexOf(fact);
    long changed = Modification.of(fact, call.method()).usual().bits();
    List<PatternSlot> reacting =
        all.stream()
            .filter(
                slot ->
                    slot.plan().group() == own.plan().group()
                        || slot.plan().group() == groupOfNoPhase)
            .filter(
                slot ->
                    (slot.plan().listens().getOrDefault(bag, 0L) & changed) != 0
                        || slot.plan().readsHidden().contains(bag))
            .toList();
    boolean never =
        own.plan().group() == groupOfNoPhase
            || reacting.stream().anyMatch(slot -> slot.plan().group() == groupOfNoPhase);
    out.member(
        "private boolean mayDefer%d() { return %s%s; }",
        own.index(),
        !never,
        reacting.stream()
            .map(slot -> " && since%d < phaseBegan".formatted(slot.index()))
            .collect(joining()));
  }
}
