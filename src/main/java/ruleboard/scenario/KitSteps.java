package ruleboard.scenario;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.seam.Kit;

/** The port by which a kit gives its Gherkin steps. */
public interface KitSteps {
  /** Each class of steps, with what makes one for a scenario. */
  Map<Class<?>, Function<World, Object>> stepClasses();

  /** The kit's part of a scenario. */
  KitWorld partOf(World world);

  /**
   * Writes the steps that play a game, and that check its built-in facts.
   *
   * @param round the one round to write in detail, or 0 for the whole game
   * @return the state that those steps end in
   */
  State export(Game game, int players, long seed, List<Choice> choices, int round, Script script);

  /** A value that is equal for two states of which an export would end with the same checks. */
  Object shown(Game game, State state);

  /** Further steps, which hold for one state and not for another. */
  List<String> differences(Game game, State state, State other);

  static KitSteps of(Kit kit) {
    return kit.port(KitSteps.class);
  }
}
