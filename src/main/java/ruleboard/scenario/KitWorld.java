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

  /** The game, for the steps that make moves. */
  default TurnPlay turns() {
    throw new StepFailure(
        "this step is for a game of marks or pieces, in which players take turns");
  }

  /** After the last step: fails if anything that the scenario said has gone unused. */
  default void finish() {}
}
