package ruleboard.kits.robots.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import ruleboard.facts.RuleUsage;
import ruleboard.game.Game;
import ruleboard.pack.PhaseSpec;

/**
 * Some phases that follow each other, and what their rules may depend on. What is learnt of a group
 * is shared between all cases that differ only in what it does not read.
 *
 * @param betweenRounds whether it lies between the last register and the next round's first
 */
record PhaseGroup(String first, int phases, boolean betweenRounds, Reads reads) {
  /** It errs towards reading more. */
  record Reads(
      boolean card, boolean register, boolean flags, boolean doneForRound, boolean round) {}

  /** A register, cut wherever what the rules read changes, and then the phases between rounds. */
  static List<PhaseGroup> allOf(Game game) {
    List<PhaseGroup> groups = new ArrayList<>();
    List<String> between = new ArrayList<>();
    int afterRegisters = 0;
    for (PhaseSpec phase : game.rulebook().phases()) {
      if (phase.runs() == PhaseSpec.Runs.EACH_REGISTER) {
        extend(groups, phase.name(), reads(game, List.of(phase.name())));
      } else if (phase.runs() == PhaseSpec.Runs.EACH_ROUND) {
        between.add(groups.isEmpty() ? between.size() : afterRegisters++, phase.name());
      }
    }
    if (!groups.isEmpty() && !between.isEmpty()) {
      Reads reads = reads(game, between);
      groups.add(
          new PhaseGroup(
              between.get(0),
              between.size(),
              true,
              new Reads(false, false, reads.flags(), reads.doneForRound(), reads.round())));
    }
    return groups;
  }

  private static void extend(List<PhaseGroup> groups, String phase, Reads reads) {
    PhaseGroup last = groups.isEmpty() ? null : groups.get(groups.size() - 1);
    if (last != null && last.reads().equals(reads)) {
      groups.set(groups.size() - 1, new PhaseGroup(last.first(), last.phases() + 1, false, reads));
    } else {
      groups.add(new PhaseGroup(phase, 1, false, reads));
    }
  }

  private static Reads reads(Game game, List<String> phases) {
    List<RuleUsage> rules =
        game.usages().stream().filter(rule -> phases.stream().anyMatch(rule::canFireIn)).toList();
    Predicate<String> used =
        field -> rules.stream().anyMatch(rule -> rule.reads(field) || rule.writes(field));
    return new Reads(
        used.test("program"),
        rules.stream().anyMatch(PhaseGroup::dependsOnRegister),
        used.test("flags"),
        used.test("doneForRound"),
        used.test("round"));
  }

  /** Looking up the card of the register that is being played gives the same in each. */
  private static boolean dependsOnRegister(RuleUsage rule) {
    int at = Collections.indexOfSubList(rule.condition(), List.of(":", "register"));
    String variable = at > 0 ? rule.condition().get(at - 1) : "";
    int lookUps = rule.count("card", "(", variable, ")");
    int bindings = at > 0 ? 1 : 0;
    return rule.count("register") > bindings
        || rule.has("getRegister")
        || rule.count(variable) > bindings + lookUps
        || rule.count("card", "(") > lookUps
        || rule.has("cardsInFirst")
        || rule.has("lastEmpty");
  }
}
