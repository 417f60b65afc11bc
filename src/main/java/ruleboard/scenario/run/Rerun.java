package ruleboard.scenario.run;

import io.cucumber.core.gherkin.Pickle;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.World;
import ruleboard.text.SourceText;

/**
 * Runs scenarios again under other rules, and tells only whether they pass. Cucumber would read all
 * steps anew for each, which takes longer than most scenarios do.
 */
public final class Rerun {
  private final RuleOptions options;
  private final Map<String, FeatureFile> files = new HashMap<>();

  public Rerun(RuleOptions options) {
    this.options = options;
  }

  /** Takes where a scenario or a row of examples begins, and what makes the game of a board. */
  public boolean passes(Location scenario, Function<BoardFile, Game> loader) {
    return passed(scenario, loader).isPresent();
  }

  /** The same, and what it has played if it passes. */
  public Optional<World> passed(Location scenario, Function<BoardFile, Game> loader) {
    FeatureFile file =
        files.computeIfAbsent(
            scenario.file(), name -> FeatureFile.read(Path.of(name), OwnSteps::visibleIn));
    return file.feature().getPickles().stream()
        .filter(pickle -> pickle.getLocation().getLine() == scenario.line())
        .findFirst()
        .flatMap(pickle -> passed(file, pickle, loader));
  }

  /** The same for the first scenario of a feature that is to be saved at a path. */
  public boolean passes(String feature, Path path, Function<BoardFile, Game> loader) {
    FeatureFile file =
        FeatureFile.of(path, new SourceText(path.toString(), feature), OwnSteps.NONE);
    return passed(file, file.feature().getPickles().get(0), loader).isPresent();
  }

  private Optional<World> passed(
      FeatureFile file, Pickle pickle, Function<BoardFile, Game> loader) {
    World world = new World(file.path(), file.language(), options);
    world.setup().loadWith(loader);
    world.beTerse();
    StepFactory factory = new StepFactory(uri -> world, uri -> file.steps());
    factory.beginScenario(file.feature().getUri());
    OwnStepCalls calls = new OwnStepCalls(factory);
    try {
      pickle.getSteps().forEach(step -> calls.run(WrittenStep.of(step, file)));
      world.run(world::finish);
      return Optional.of(world);
    } catch (StepFailure failure) {
      return Optional.empty();
    }
  }
}
