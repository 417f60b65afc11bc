package ruleboard.scenario.run;

import java.nio.file.Path;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.Language;
import ruleboard.scenario.World;

/** Makes the steps for Cucumber's JUnit engine, under the shipped rules. */
public final class JunitStepFactory extends StepFactory {
  public JunitStepFactory() {
    super(
        feature -> new World(Path.of(feature), Language.of("en"), RuleOptions.NONE),
        feature -> OwnSteps.NONE);
  }
}
