package ruleboard.scenario;

import static java.util.Objects.requireNonNull;

import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.Snippet;
import io.cucumber.core.backend.Status;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.backend.TypeResolver;
import java.lang.reflect.Type;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives Cucumber the steps of every language, and each scenario a world of its own. */
final class StepBackend implements Backend {
  private final Function<URI, World> worlds;
  private @Nullable World world;

  /** Takes what makes a new world for a scenario of a feature file. */
  StepBackend(Function<URI, World> worlds) {
    this.worlds = worlds;
  }

  /** The world of the scenario that is running, or ran last. */
  World world() {
    return requireNonNull(world);
  }

  @Override
  public void loadGlue(Glue glue, List<URI> ignored) {
    for (Language language : Language.ALL) {
      for (Language.Phrase phrase : language.phrases()) {
        phrase
            .say()
            .forEach(pattern -> glue.addStepDefinition(new Definition(language, phrase, pattern)));
      }
    }
    glue.addBeforeHook(new Hook(scenario -> world = worlds.apply(scenario.getUri())));
    glue.addAfterHook(
        new Hook(
            scenario -> {
              if (scenario.getStatus() == Status.PASSED) {
                world().run(world()::finish);
              }
            }));
  }

  @Override
  public void buildWorld() {}

  @Override
  public void disposeWorld() {}

  /** None, since a tester has no use for Java to paste. */
  @Override
  @SuppressWarnings("NullAway")
  public Snippet getSnippet() {
    return null;
  }

  private final class Definition implements StepDefinition {
    private final Language language;
    private final Language.Phrase phrase;
    private final String pattern;

    Definition(Language language, Language.Phrase phrase, String pattern) {
      this.language = language;
      this.phrase = phrase;
      this.pattern = pattern;
    }

    @Override
    public void execute(Object[] values) {
      StepCall call = new StepCall(List.of(values), language);
      world().run(() -> StepLibrary.step(phrase.step()).accept(world(), call));
    }

    @Override
    public List<ParameterInfo> parameterInfos() {
      int count = (int) pattern.chars().filter(letter -> letter == '{').count();
      return Collections.nCopies(count + (phrase.hasTextBelow() ? 1 : 0), new AnyValue());
    }

    @Override
    public String getPattern() {
      return pattern;
    }

    @Override
    public boolean isDefinedAt(StackTraceElement frame) {
      return false;
    }

    @Override
    public String getLocation() {
      return language.code() + ": " + pattern;
    }
  }

  /** Takes a value as Cucumber reads it, with no conversion. */
  private record AnyValue() implements ParameterInfo {
    @Override
    public Type getType() {
      return Object.class;
    }

    @Override
    public boolean isTransposed() {
      return false;
    }

    @Override
    public TypeResolver getTypeResolver() {
      return this::getType;
    }
  }

  private record Hook(Consumer<TestCaseState> action) implements HookDefinition {
    @Override
    public void execute(TestCaseState scenario) {
      action.accept(scenario);
    }

    @Override
    public String getTagExpression() {
      return "";
    }

    @Override
    public int getOrder() {
      return 0;
    }

    @Override
    public boolean isDefinedAt(StackTraceElement frame) {
      return false;
    }

    @Override
    public String getLocation() {
      return "ruleboard";
    }
  }
}
