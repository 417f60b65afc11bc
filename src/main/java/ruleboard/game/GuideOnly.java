package ruleboard.game;

import java.util.List;
import ruleboard.board.BadInputException;
import ruleboard.facts.RuleUsage;
import ruleboard.pack.Rulebook;
import ruleboard.rules.Rules;

/**
 * Keeps a game and the guide for its bots apart. The move before is no part of a position, so
 * {@code count} and {@code solve} would take two for one where a rule of the game read it.
 */
final class GuideOnly {
  private static final String FIELD = "previousMove";

  private GuideOnly() {}

  static void refuse(Rulebook rulebook, Rules rules) {
    boolean isAnAuthors =
        rules.schema().factTypes().values().stream()
            .anyMatch(type -> type.declared() && type.fields().containsKey(FIELD));
    List<String> guiding = rulebook.phasesInSearch();
    for (RuleUsage usage : rules.usages()) {
      boolean guides = guiding.stream().anyMatch(phase -> phase.equals(usage.rule().phase()));
      if (guides
          && (usage.consequence().contains("Outcome")
              || usage.consequence().contains("Question"))) {
        throw new BadInputException(
            usage.rule().location(),
            "a phase that runs in-search may not end the game or ask anything: bots would imagine another game than they play");
      }
      if (!isAnAuthors
          && usage.matches().contains("Turn")
          && (usage.condition().contains(FIELD) || usage.has("getPreviousMove"))
          && !guides) {
        throw new BadInputException(
            usage.rule().location(),
            "previousMove is only for a phase that runs in-search; keep what the game needs of it in a @lasting fact");
      }
    }
  }
}
