package ruleboard.studio;

import java.nio.file.Path;
import java.util.List;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.scenario.FeatureExport;

/** One round of a game, for the child process to write as a scenario that will lie in a folder. */
record ScenarioOrder(int players, long seed, List<Choice> choices, int round, String folder) {
  String write(Game game) {
    return FeatureExport.round(game, players, seed, choices, round, Path.of(folder));
  }
}
