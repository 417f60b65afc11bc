package ruleboard.kits.robots.steps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ruleboard.facts.Fact;
import ruleboard.facts.FactType;
import ruleboard.facts.robots.Robot;
import ruleboard.game.Arrangement;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.StepText;

/**
 * The column {@code options}: the declared facts called Option that a robot has, each by its field
 * {@code card}.
 */
final class HeldOptions {
  private static final String TYPE = "Option";
  private static final String NONE = "-";

  private HeldOptions() {}

  static List<String> in(String cell) {
    return cell.equals(NONE) ? List.of() : StepText.list(cell);
  }

  static List<String> of(Game game, State state, Robot robot) {
    Set<String> types = type(game).subtypes();
    return state.facts().stream()
        .filter(fact -> types.contains(fact.type()) && robot.getPlayer().equals(fact.owner()))
        .map(fact -> Fact.text(fact.fields().get("card")))
        .sorted()
        .toList();
  }

  static String inWords(List<String> cards) {
    return cards.isEmpty() ? NONE : String.join(", ", cards);
  }

  /** Gives a robot just these, the oldest first. */
  static void give(Game game, Arrangement facts, Robot robot, List<String> cards) {
    FactType type = type(game);
    facts.removeAll(type, robot);
    List<Map<String, String>> rows = new ArrayList<>();
    for (String card : cards) {
      Map<String, String> row =
          new HashMap<>(
              Map.of(
                  "robot",
                  robot.getPlayer(),
                  "card",
                  card,
                  "order",
                  String.valueOf(rows.size() - cards.size())));
      row.keySet().removeIf(field -> field.equals("order") && !type.fields().containsKey(field));
      rows.add(row);
    }
    try {
      facts.addAll(type, rows);
    } catch (IllegalArgumentException unfit) {
      throw new StepFailure(String.valueOf(unfit.getMessage()));
    }
  }

  private static FactType type(Game game) {
    FactType type = game.factTypes().get(TYPE);
    if (type == null || !type.fields().keySet().containsAll(List.of("robot", "card"))) {
      throw new StepFailure(
          "these rules have no options: no pack declares an Option with a robot and a card");
    }
    return type;
  }
}
