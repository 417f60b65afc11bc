package ruleboard.scenario.run;

import io.cucumber.java.After;
import io.cucumber.java.Before;
import io.cucumber.java.Scenario;
import io.cucumber.java.Status;

/** What happens around every scenario. Public for Cucumber. */
public final class Hooks {
  private final StepFactory factory;

  Hooks(StepFactory factory) {
    this.factory = factory;
  }

  @Before
  public void begin(Scenario scenario) {
    factory.beginScenario(scenario.getUri());
  }

  @After
  public void finish(Scenario scenario) {
    if (scenario.getStatus() == Status.PASSED) {
      factory.world().run(factory.world()::finish);
    }
  }
}
