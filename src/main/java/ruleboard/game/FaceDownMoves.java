package ruleboard.game;

import java.util.List;
import java.util.stream.IntStream;
import ruleboard.board.BadInputException;
import ruleboard.facts.RuleUsage;
import ruleboard.pack.CardPlan;
import ruleboard.pack.PileSpec;

/** Refuses a rule that lays the card of a move face down, since everyone is told each move. */
final class FaceDownMoves {
  private FaceDownMoves() {}

  static void refuse(CardPlan plan, List<RuleUsage> usages) {
    List<String> hidden =
        plan.piles().stream()
            .filter(pile -> pile.seenBy() != PileSpec.Seen.ALL)
            .map(pile -> '"' + pile.name() + '"')
            .toList();
    for (RuleUsage rule : usages) {
      if (rule.matches().contains("Move") && !rule.has("reveal", "(")) {
        for (String from : hidden) {
          hidden.stream()
              .filter(to -> movesItsCard(rule, from, to))
              .findFirst()
              .ifPresent(
                  to -> {
                    throw new BadInputException(
                        rule.rule().location(),
                        "everyone is told a move, so its card cannot go unseen to %s; ask for a secret card with Question.pickOne, or reveal( player, card, %s ) first"
                            .formatted(to, from));
                  });
        }
      }
    }
  }

  private static boolean movesItsCard(RuleUsage rule, String from, String to) {
    List<String> words = rule.condition();
    return rule.has("getCard", "(", ")", ",", from, ",", to)
        || IntStream.range(2, words.size() - 1)
            .filter(at -> words.get(at - 1).equals(":") && words.get(at).equals("card"))
            .anyMatch(at -> rule.has(words.get(at - 2), ",", from, ",", to));
  }
}
