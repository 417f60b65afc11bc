package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import ruleboard.facts.Phase;
import ruleboard.rules.compiled.Cell;
import ruleboard.rules.compiled.FiringPlan;
import ruleboard.rules.compiled.Rows;
import ruleboard.rules.drools.BuiltRule;
import ruleboard.rules.network.FormulaConsequence;
import ruleboard.rules.state.Schema;

/**
 * Writes the methods of one rule, or of one of its alternatives. {@code look} finds its matches,
 * {@code row} notes one in its {@link Rows}, and {@code fire} runs the consequence. Most looks find
 * one match or none, so the first stays in locals, and gets a row only if it needs one. {@code
 * glance} is a look with no loops, for when there is only one fact of each class.
 */
final class RuleWriter {
  private final int index;
  private final ConditionWriter conditions;
  private final BuiltRule rule;
  private final Source out;
  private final int phaseBag;
  private final List<RuleConditionElement> headParts;
  private final List<RuleConditionElement> tailParts;
  private final Optional<Deferral> deferral;
  private Partial head = Partial.EMPTY;
  private Partial match = Partial.EMPTY;

  RuleWriter(
      int index,
      List<RuleConditionElement> parts,
      ConditionWriter conditions,
      BuiltRule rule,
      Schema schema,
      Source out) {
    this.index = index;
    this.conditions = conditions;
    this.rule = rule;
    this.out = out;
    phaseBag = schema.classes().indexOf(Phase.class);
    headParts = parts.subList(0, headLength(parts));
    tailParts = parts.subList(headParts.size(), parts.size());
    deferral = Deferral.of(rule, tailParts, schema);
  }

  Optional<Deferral> deferral() {
    return deferral;
  }

  /** How many parts come before the tail: the {@code eval} and {@code from} at the end. */
  private static int headLength(List<RuleConditionElement> parts) {
    int head = parts.size();
    while (head > 0
        && (parts.get(head - 1) instanceof EvalCondition
            || (parts.get(head - 1) instanceof Pattern last && last.getSource() instanceof From))) {
      head--;
    }
    return head;
  }

  private String consequence(Partial whole) {
    return whole.call(((FormulaConsequence) rule.impl().getConsequence()).formula(), "this");
  }

  PatternSlot write(int group, boolean mayGlance) {
    out.member(
        "private final %s rows%d = rows(%2$d); private long since%2$d;",
        Rows.class.getName(), index);
    String loops = out.capture(() -> conditions.write(headParts, Partial.EMPTY, this::found));
    Optional<ConditionWriter> ofSole = conditions.forSoleFacts().filter(any -> mayGlance);
    out.block(
        this::row,
        "private void row%d(%s) throws Exception",
        index,
        parameters(head, "boolean touched"));
    out.block(
        () -> {
          read(match, "cells[at + %d]"::formatted);
          out.line("%s;", consequence(match));
        },
        "private void fire%d(Object[] cells, int at) throws Exception",
        index);
    PatternSlot slot =
        new PatternSlot(
            index, conditions.plan(group, head, match), conditions.phaseTest(), ofSole.isPresent());
    out.block(() -> look(slot, loops), "private boolean look%d(int mode) throws Exception", index);
    ofSole.ifPresent(
        writer ->
            out.block(
                () -> glance(slot, writer),
                "private boolean glance%d(int mode) throws Exception",
                index));
    return slot;
  }

  /** Tells whether it has fired. Otherwise its matches are left waiting. */
  private void look(PatternSlot slot, String loops) {
    FiringPlan plan = slot.plan();
    out.line("final long since = since%d; since%1$d = clock;", index);
    // A rule that remembers nothing and has nothing waiting cares only for touched facts.
    out.line("final boolean keepsOld = %s;", plan.remembers() ? "true" : slot.isIn("waiting"));
    out.line(slot.removeFrom("dirty") + slot.removeFrom("waiting"));
    takeAfresh(slot);
    if (!plan.remembers()) {
      out.line("if ((mode & FORGETTING) != 0) return false;");
    }
    out.line("looking = %d; int found = 0; boolean firstTouched = false;", plan.rule());
    conditions
        .switchTest()
        .ifPresent(
            test ->
                out.line(
                    "if (!(%s) && phase.isValid()) { if (%s) %s else { %s return false; } }",
                    slot.isIn("on"), test, slot.addTo("on"), slot.addTo("off")));
    for (int cell = 0; cell < head.parts().size(); cell++) {
      Partial.Part part = head.parts().get(cell);
      out.line("%s cell%d = %s;", part.type(), cell, part.kind() == Cell.INDEX ? "0" : "null");
    }
    out.line("{ %s }", loops);
    out.line("if (found == 0) { %s }", noMatch(plan));
    out.block(() -> loneMatch(plan), "if (found == 1)");
    out.line(slot.addTo("waiting") + " return false;");
  }

  private void glance(PatternSlot slot, ConditionWriter ofSole) {
    FiringPlan plan = slot.plan();
    out.line(
        "if ((mode & AT_ONCE) == 0 || %s%s%s) return look%d(mode);",
        slot.isIn("waiting"),
        conditions.switchTest().isPresent() ? " || !(%s)".formatted(slot.isIn("on")) : "",
        plan.needs().stream()
            .filter(bag -> bag != phaseBag)
            .map(" || bag%d.size != 1"::formatted)
            .collect(joining()),
        index);
    out.line("final long since = since%d; since%1$d = clock;", index);
    out.line("final boolean keepsOld = %s; %s", plan.remembers(), slot.removeFrom("dirty"));
    takeAfresh(slot);
    out.line("looking = %d;", plan.rule());
    ofSole.write(
        headParts,
        Partial.EMPTY,
        whole -> {
          out.line(
              "boolean firstTouched = %s; if (firstTouched || keepsOld) {", whole.touched("since"));
          for (int cell = 0; cell < whole.parts().size(); cell++) {
            Partial.Part part = whole.parts().get(cell);
            out.line("%s cell%d = %s;", part.type(), cell, part.local());
          }
          loneMatch(plan);
          out.line(slot.addTo("waiting") + " return false; }");
        });
    out.line(noMatch(plan));
  }

  private void takeAfresh(PatternSlot slot) {
    if (slot.plan().readsHidden().isEmpty()) {
      out.line("final boolean afresh = false;");
    } else {
      out.line("final boolean afresh = %s; %s", slot.isIn("afresh"), slot.removeFrom("afresh"));
    }
  }

  private String noMatch(FiringPlan plan) {
    return (plan.remembers() ? rows() + ".clear(); " : "") + "return false;";
  }

  /** Writes what becomes of the only match, which is in the locals of the cells. */
  private void loneMatch(FiringPlan plan) {
    if (canFireAtOnce(plan)) {
      fireAtOnce(plan);
    } else if (deferral.isPresent() && !plan.remembers()) {
      out.line("if ((mode & AT_ONCE) != 0 && !keepsOld) {");
      read(head, "cell%d"::formatted);
      deferral.get().write(index, head, out);
      out.line("}");
    }
    out.line(firstRow());
  }

  private void found(Partial whole) {
    head = whole;
    out.line("boolean touched = %s;", head.touched("since"));
    out.line("if (touched || keepsOld) { if (found == 0) { found = 1; firstTouched = touched;");
    for (int cell = 0; cell < head.parts().size(); cell++) {
      out.line("cell%d = %s;", cell, head.parts().get(cell).local());
    }
    out.line("} else { if (found == 1) { found = 2; %s }", firstRow());
    out.line(
        "row%d(%s); } }", index, listed("touched", head, cell -> head.parts().get(cell).local()));
  }

  private String firstRow() {
    return "%s.open(since, keepsOld, afresh, (mode & BLOCKED) != 0); row%d(%s);"
        .formatted(rows(), index, listed("firstTouched", head, "cell%d"::formatted));
  }

  /** A tail can give several matches, and one that is remembered needs the row of its head. */
  private boolean canFireAtOnce(FiringPlan plan) {
    return !plan.noLoop()
        && rule.rewritten().isEmpty()
        && (plan.remembers()
            ? tailParts.isEmpty()
            : tailParts.stream().allMatch(EvalCondition.class::isInstance));
  }

  private void fireAtOnce(FiringPlan plan) {
    out.line(
        "if ((mode & AT_ONCE) != 0 && (firstTouched%s)) {",
        plan.remembers() ? " || " + rows() + ".isEmpty()" : "");
    read(head, "cell%d"::formatted);
    conditions.write(
        tailParts,
        head,
        whole -> {
          out.line("beforeFiring(%d); %s;", plan.rule(), consequence(whole));
          if (plan.remembers()) {
            // A match that its own firing has touched is new or gone at the next look, row or no
            // row.
            out.line("if (%s) %s.clear();", head.touched("since" + index), rows());
            out.line(
                "else { %s.open(since, false, false, true); row%d(%s); }",
                rows(), index, listed("true", head, "cell%d"::formatted));
          }
          out.line("if (true) return true;");
        });
    out.line("return false; }");
  }

  private void row() {
    read(head, "cell%d"::formatted);
    fill(head);
    if (tailParts.isEmpty()) {
      out.line("%s.match(touched);", rows());
      return;
    }
    out.block(
        () ->
            conditions.write(
                tailParts,
                head,
                whole -> {
                  fill(whole);
                  out.line("%s.tail();", rows());
                }),
        "if (%s.head(touched))",
        rows());
  }

  private void fill(Partial whole) {
    match = whole;
    out.line("{ int at = %s.row(); Object[] cells = %1$s.cells;", rows());
    for (int cell = 0; cell < whole.parts().size(); cell++) {
      out.line("cells[at + %d] = %s;", cell, whole.parts().get(cell).local());
    }
    out.line("}");
  }

  /** Declares the locals of a match again. */
  private void read(Partial whole, IntFunction<String> cell) {
    for (int at = 0; at < whole.parts().size(); at++) {
      out.line(whole.parts().get(at).reading(), cell.apply(at));
    }
  }

  private static String parameters(Partial whole, String first) {
    return listed(first, whole, cell -> whole.parts().get(cell).type() + " cell" + cell);
  }

  private static String listed(String first, Partial whole, IntFunction<String> cell) {
    return first
        + IntStream.range(0, whole.parts().size())
            .mapToObj(at -> ", " + cell.apply(at))
            .collect(joining());
  }

  private String rows() {
    return "rows" + index;
  }
}
