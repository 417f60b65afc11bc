package ruleboard.rules;

import java.util.ArrayList;
import java.util.List;
import ruleboard.facts.Chance;
import ruleboard.facts.Phase;
import ruleboard.facts.Rule;

/**
 * A session just before a firing, or when a group of rules has come to rest. It is good only until
 * the session goes on.
 *
 * @param next the place of the rule that is about to fire, or {@link Firings#NONE}
 */
public record Moment(
    Phase phase, int next, Alternation.Stage stage, WorkingFacts facts, GameConstants constants) {

  /** Whether a rule that asks for the opening of a phase can still fire. */
  public boolean isOpeningFor(Rule rule) {
    return stage == Alternation.Stage.OWN_OPENING
        || (stage == Alternation.Stage.SHARED_OPENING && rule.phase() == null);
  }

  /** The facts of a type, in the order in which rules meet them. */
  public List<Object> factsOf(Class<?> type) {
    List<Object> found = new ArrayList<>();
    for (Bag bag : facts.bags()) {
      for (Held held = bag.first; held != null; held = held.next) {
        if (type.isInstance(held.fact)) {
          found.add(held.fact);
        }
      }
    }
    return found;
  }

  /** A condition that takes luck must not take the game's. */
  public Object global(String name) {
    return switch (name) {
      case "board" -> constants.board();
      case "settings" -> constants.settings();
      default -> new Chance(0);
    };
  }
}
