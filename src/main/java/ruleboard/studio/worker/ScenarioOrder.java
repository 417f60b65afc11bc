package ruleboard.studio.worker;

import java.nio.file.Path;
import java.util.List;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.scenario.export.FeatureExport;

/** One round of a game, for the child process to write as a scenario that will lie in a folder. */
public record ScenarioOrder(
    int players, long seed, List<Choice> choices, int round, String folder) {
  String write(Game game) {
    return FeatureExport.round(game, players, seed, choices, round, Path.of(folder));
  }
}
