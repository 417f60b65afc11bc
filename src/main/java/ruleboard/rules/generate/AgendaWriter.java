package ruleboard.rules.generate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import ruleboard.facts.Phase;
import ruleboard.rules.compiled.Handle;
import ruleboard.rules.compiled.Plan;

/**
 * Writes which rule has the next turn: a test of each {@link Slot}'s bit, in the order of firing.
 */
final class AgendaWriter {
  /** One test passes over this many rules that have nothing to do. */
  private static final int STRIDE = 8;

  private final List<Slot> slots;
  private final List<List<Slot>> words;
  private final int groups;
  private final int phaseBag;
  private final Source out;

  AgendaWriter(List<Slot> slots, int groups, int phaseBag, Source out) {
    this.slots = slots;
    this.groups = groups;
    this.phaseBag = phaseBag;
    this.out = out;
    words = Slot.inRuns(slots, Long.SIZE);
  }

  void write() {
    words.forEach(this::sets);
    out.block(this::reset, "protected void resetAgenda()");
    out.block(
        () -> {
          IntStream.range(0, words.size())
              .forEach(word -> out.line("elsewhere%d = elsewhereByPhase%1$d[group];", word));
          out.line("return insert%d(phase);", phaseBag);
        },
        "protected %s insertPhase(%s phase, int group)",
        Handle.class.getName(),
        Phase.class.getName());
    byGroup("public boolean hasWork(int group)", page -> pending(page, "0") + " != 0");
    byGroup(
        "protected boolean step(int group, int mode) throws Exception",
        page -> "step%d(mode)".formatted(page.get(0).index()));
    IntStream.range(0, groups).forEach(group -> pagesOf(group).forEach(this::step));
    slots.forEach(this::take);
  }

  private void sets(List<Slot> word) {
    int number = word.get(0).word();
    out.member("private long dirty%d = -1, waiting%1$d, afresh%1$d, elsewhere%1$d;", number);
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

  /** Writes a method that tells whether a test holds for one of a group's pages. */
  private void byGroup(String method, Function<List<Slot>, String> test) {
    out.line("%s { switch (group) {", method);
    for (int group = 0; group < groups; group++) {
      if (!pagesOf(group).isEmpty()) {
        out.line(
            "case %d: return %s;",
            group, pagesOf(group).stream().map(test).collect(joining(" || ")));
      }
    }
    out.line("default: return false; } }");
  }

  /** The rules of a group, by the words that they have their bits in. */
  private List<List<Slot>> pagesOf(int group) {
    return Slot.inRuns(
        slots.stream().filter(slot -> slot.plan().group() == group).toList(), Long.SIZE);
  }

  private static String pending(List<Slot> page, String mode) {
    return "((dirty%d | waiting%1$d) & ~elsewhere%1$d & ((%s & OPENING) != 0 ? %s : %s))"
        .formatted(
            page.get(0).word(),
            mode,
            Slot.bitsOf(page, plan -> true),
            Slot.bitsOf(page, plan -> !plan.openingOnly()));
  }

  private void step(List<Slot> page) {
    out.line("private boolean step%d(int mode) throws Exception {", page.get(0).index());
    out.line("final long pending = %s; if (pending == 0) return false;", pending(page, "mode"));
    for (List<Slot> run : Slot.inRuns(page, STRIDE)) {
      out.block(
          () -> run.forEach(this::turn),
          "if ((pending & %s) != 0)",
          Slot.bitsOf(run, plan -> true));
    }
    // Those that lack a fact will hear when one comes.
    out.line("dirty%d &= ~pending; waiting%1$d &= ~pending; return false; }", page.get(0).word());
  }

  private void turn(Slot slot) {
    out.line(
        "if ((pending & %s) != 0%s && (%s && look%d(mode) || %s && take%4$d(mode))) return true;",
        slot.bit(),
        slot.plan().needs().stream()
            .filter(bag -> bag != phaseBag)
            .map(" && bag%d.first != null"::formatted)
            .collect(joining()),
        slot.isIn("dirty"),
        slot.index(),
        slot.isIn("waiting"));
  }

  /** Writes the method that fires a rule's next waiting row, and tells whether there was one. */
  private void take(Slot slot) {
    Plan plan = slot.plan();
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
  private void lookAround(Plan firing, String mode) {
    for (Slot slot : firing.noLoop() ? slots : List.<Slot>of()) {
      if (slot.plan().rule() == firing.rule()) {
        out.line(
            "if (%s && !(%s)) look%d(%s);",
            slot.isIn("dirty"), slot.isIn("elsewhere"), slot.index(), mode);
      }
    }
  }
}
