package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.IntStream;
import ruleboard.rules.compiled.FiringPlan;

/**
 * Writes which rule has the next turn: a test of each {@link PatternSlot}'s bit, in the order of
 * firing.
 */
final class AgendaWriter {
  /** One test passes over this many rules that have nothing to do. */
  private static final int STRIDE = 8;

  private final List<PatternSlot> slots;
  private final List<List<PatternSlot>> words;
  private final int groups;
  private final int phaseBag;
  private final Source out;

  AgendaWriter(List<PatternSlot> slots, int groups, int phaseBag, Source out) {
    this.slots = slots;
    this.groups = groups;
    this.phaseBag = phaseBag;
    this.out = out;
    words = PatternSlot.inRuns(slots, Long.SIZE);
  }

  void write() {
    words.forEach(this::sets);
    out.block(this::reset, "protected void resetAgenda()");
    out.block(
        () ->
            IntStream.range(0, words.size())
                .forEach(
                    word -> out.line("on%d = 0; elsewhere%1$d &= ~off%1$d; off%1$d = 0;", word)),
        "private void forgetSwitches()");
    out.block(
        () -> {
          IntStream.range(0, words.size())
              .forEach(
                  word -> out.line("elsewhere%d = elsewhereByPhase%1$d[group] | off%1$d;", word));
          out.line(
              PatternSlot.addAll(slots, plan -> plan.listens().containsKey(phaseBag), "dirty"));
        },
        "protected void phaseCame(int group)");
    out.line(
        "protected void phaseWent() { %s }",
        PatternSlot.addAll(slots, plan -> plan.counts().contains(phaseBag), "dirty"));
    hasWork();
    out.line(
        "public boolean hasSharedWork() { return %s != 0; }",
        anyPending(word -> PatternSlot.bitsOf(word, plan -> plan.group() == groups - 1)));
    fireByGroup();
    IntStream.range(0, groups).forEach(group -> pagesOf(group).forEach(this::step));
    slots.forEach(this::take);
  }

  private void sets(List<PatternSlot> word) {
    int number = word.get(0).word();
    out.member(
        "private long dirty%d = -1, waiting%1$d, afresh%1$d, elsewhere%1$d, on%1$d, off%1$d;",
        number);
    out.member(
        "private final long[] elsewhereByPhase%d = byPhase(phase -> %s);",
        number,
        word.stream()
            .map(slot -> "(%s ? 0 : %s)".formatted(slot.phaseTest(), slot.bit()))
            .collect(joining(" | ")));
  }

  private void reset() {
    IntStream.range(0, words.size())
        .forEach(word -> out.line("dirty%d = -1; waiting%1$d = 0; afresh%1$d = 0;", word));
    slots.stream()
        .filter(slot -> !slot.plan().matchesFacts())
        .forEach(slot -> out.line("rows%d.clear();", slot.index()));
  }

  private void hasWork() {
    for (List<PatternSlot> word : words) {
      out.member(
          "private static final long[] later%d = {%s};",
          word.get(0).word(),
          IntStream.range(0, groups)
              .mapToObj(
                  group ->
                      PatternSlot.bitsOf(
                          word, plan -> plan.group() == group && !plan.openingOnly()))
              .collect(joining(", ")));
    }
    out.line(
        "public boolean hasWork(int group) { return %s != 0; }",
        anyPending(word -> "later%d[group]".formatted(word.get(0).word())));
  }

  /** Those among some rules of each word that have anything to do, found with no branch. */
  private String anyPending(Function<List<PatternSlot>, String> among) {
    StringJoiner any = new StringJoiner(" | ", "(", ")").add("0");
    for (List<PatternSlot> word : words) {
      any.add(
          "(dirty%d | waiting%1$d) & ~elsewhere%1$d & %s"
              .formatted(word.get(0).word(), among.apply(word)));
    }
    return any.toString();
  }

  private void fireByGroup() {
    out.line("protected boolean fire(int group, int mode) throws Exception { switch (group) {");
    for (int group = 0; group < groups; group++) {
      if (!pagesOf(group).isEmpty()) {
        out.line("case %d: return fireGroup%1$d(mode);", group);
        out.member(
            "private boolean fireGroup%d(int mode) throws Exception { while (%s) { if (isStopped(mode)) return false; } return true; }",
            group,
            pagesOf(group).stream()
                .map(page -> "step%d(mode)".formatted(page.get(0).index()))
                .collect(joining(" || ")));
      }
    }
    out.line("default: return true; } }");
  }

  /** The rules of a group, by the words that they have their bits in. */
  private List<List<PatternSlot>> pagesOf(int group) {
    return PatternSlot.inRuns(
        slots.stream().filter(slot -> slot.plan().group() == group).toList(), Long.SIZE);
  }

  private static String pending(List<PatternSlot> page) {
    return "((dirty%d | waiting%1$d) & ~elsewhere%1$d & ((mode & OPENING) != 0 ? %s : %s))"
        .formatted(
            page.get(0).word(),
            PatternSlot.bitsOf(page, plan -> true),
            PatternSlot.bitsOf(page, plan -> !plan.openingOnly()));
  }

  private void step(List<PatternSlot> page) {
    out.line("private boolean step%d(int mode) throws Exception {", page.get(0).index());
    out.line("final long pending = %s; if (pending == 0) return false;", pending(page));
    for (List<PatternSlot> run : PatternSlot.inRuns(page, STRIDE)) {
      out.block(
          () -> run.forEach(this::turn),
          "if ((pending & %s) != 0)",
          PatternSlot.bitsOf(run, plan -> true));
    }
    // Those that lack a fact will hear when one comes.
    out.line("dirty%d &= ~pending; waiting%1$d &= ~pending; return false; }", page.get(0).word());
  }

  private void turn(PatternSlot slot) {
    out.line(
        "if ((pending & %s) != 0%s && (%s && %s%d(mode) || %s && take%5$d(mode))) return true;",
        slot.bit(),
        slot.plan().needs().stream()
            .filter(bag -> bag != phaseBag)
            .map(" && bag%d.first != null"::formatted)
            .collect(joining()),
        slot.isIn("dirty"),
        slot.hasGlance() ? "glance" : "look",
        slot.index(),
        slot.isIn("waiting"));
  }

  /** Writes the method that fires a rule's next waiting row, and tells whether there was one. */
  private void take(PatternSlot slot) {
    FiringPlan plan = slot.plan();
    String rows = "rows" + slot.index();
    out.line("private boolean take%d(int mode) throws Exception {", slot.index());
    out.line("if ((mode & FORGETTING) != 0) %s.dropWaiting();", rows);
    out.line("int at = %s.take(); if (!%1$s.mayHaveMore()) %s", rows, slot.removeFrom("waiting"));
    out.line("if (at < 0) return false;");
    lookAround(plan, "0");
    out.line(
        "beforeFiring(%d, %s); fire%d(%2$s.cells, at); afterFiring(%1$d);",
        plan.rule(), rows, slot.index());
    lookAround(plan, "BLOCKED");
    out.line("return true; }");
  }

  /** Has each alternative of a {@code no-loop} rule look, before or after it fires. */
  private void lookAround(FiringPlan firing, String mode) {
    for (PatternSlot slot : firing.noLoop() ? slots : List.<PatternSlot>of()) {
      if (slot.plan().rule() == firing.rule()) {
        out.line(
            "if (%s && !(%s)) look%d(%s);",
            slot.isIn("dirty"), slot.isIn("elsewhere"), slot.index(), mode);
      }
    }
  }
}
