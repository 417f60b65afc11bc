package ruleboard.scenario;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.BackendProviderService;
import io.cucumber.core.backend.Container;
import io.cucumber.core.backend.Lookup;
import java.nio.file.Path;
import java.util.function.Supplier;
import ruleboard.pack.RuleOptions;

/** Gives Cucumber's JUnit engine the steps that {@code ruleboard test} runs. */
public final class StepsForJunit implements BackendProviderService {
  @Override
  public Backend create(Lookup lookup, Container container, Supplier<ClassLoader> loader) {
    return new StepBackend(feature -> new World(Path.of(feature), RuleOptions.NONE));
  }
}
