package ruleboard.scenario;

import java.util.Optional;
import java.util.function.Consumer;
import ruleboard.game.Arrangement;

/** What a kit keeps of one scenario, as the steps of every game need it. */
public interface KitWorld {
  /** The game, if a step has begun it. */
  Optional<ScenarioGame> started();

  /** The game, for a step that checks it. */
  ScenarioGame settled();

  void expectBoard(String picture);

  /** Changes the facts by hand, once the game is set up. */
  void arrange(Consumer<Arrangement> change);

  /** After the last step: fails if anything that the scenario said has gone unused. */
  default void finish() {}
}
