package ruleboard.game;

import java.util.List;
import ruleboard.board.BadInputException;
import ruleboard.facts.RuleUsage;
import ruleboard.pack.Rulebook;
import ruleboard.rules.Rules;

/**
 * Refuses a rule of the game itself that reads the move before. That is no part of a position, so
 * {@code count} and {@code solve} would take two for one where such a rule tells them apart.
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
      if (!isAnAuthors
          && usage.matches().contains("Turn")
          && (usage.condition().contains(FIELD) || usage.has("getPreviousMove"))
          && guiding.stream().noneMatch(phase -> phase.equals(usage.rule().phase()))) {
        throw new BadInputException(
            usage.rule().location(),
            "previousMove is only for a phase that runs in-search; keep what the game needs of it in a @lasting fact");
      }
    }
  }
}
