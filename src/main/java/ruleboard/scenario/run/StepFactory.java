package ruleboard.scenario.run;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.backend.ObjectFactory;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ruleboard.scenario.CardSteps;
import ruleboard.scenario.FactSteps;
import ruleboard.scenario.GoalSteps;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.ResultSteps;
import ruleboard.scenario.SetupSteps;
import ruleboard.scenario.TurnSteps;
import ruleboard.scenario.World;
import ruleboard.seam.Kits;

/** Makes the step classes for Cucumber, around a world that is new for each scenario. */
class StepFactory implements ObjectFactory {
  private static final Map<Class<?>, Function<World, Object>> STEP_CLASSES = allSteps();

  private final Function<URI, World> worlds;
  private final Function<URI, OwnSteps> stepsOfFeature;
  private @Nullable World world;
  private OwnSteps ownSteps = OwnSteps.NONE;

  /** Takes what makes a new world for a scenario of a feature file. */
  StepFactory(Function<URI, World> worlds, Function<URI, OwnSteps> stepsOfFeature) {
    this.stepsOfFeature = stepsOfFeature;
    this.worlds = worlds;
  }

  private static Map<Class<?>, Function<World, Object>> allSteps() {
    Map<Class<?>, Function<World, Object>> all =
        new HashMap<>(
            Map.of(
                SetupSteps.class,
                SetupSteps::new,
                ResultSteps.class,
                ResultSteps::new,
                TurnSteps.class,
                TurnSteps::new,
                FactSteps.class,
                FactSteps::new,
                CardSteps.class,
                CardSteps::new,
                GoalSteps.class,
                GoalSteps::new));
    Kits.all().forEach(kit -> all.putAll(KitSteps.of(kit).stepClasses()));
    return all;
  }

  static Set<Class<?>> stepClasses() {
    return STEP_CLASSES.keySet();
  }

  void beginScenario(URI feature) {
    world = worlds.apply(feature);
    ownSteps = stepsOfFeature.apply(feature);
  }

  OwnSteps ownSteps() {
    return ownSteps;
  }

  /** The world of the scenario that is running, or ran last. */
  World world() {
    return requireNonNull(world);
  }

  @Override
  public <T> T getInstance(Class<T> type) {
    return type.cast(
        type == Hooks.class
            ? new Hooks(this)
            : type == OwnStepCalls.class
                ? new OwnStepCalls(this)
                : requireNonNull(STEP_CLASSES.get(type)).apply(world()));
  }

  @Override
  public boolean addClass(Class<?> type) {
    return true;
  }

  @Override
  public void start() {}

  @Override
  public void stop() {}
}
