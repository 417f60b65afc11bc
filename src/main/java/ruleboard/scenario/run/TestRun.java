package ruleboard.scenario.run;

import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JUnitFormatter;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.Plugin;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.StepArgument;
import io.cucumber.plugin.event.TestCase;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestStepFinished;
import io.cucumber.plugin.event.TestStepStarted;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.check.RuleWarnings;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.World;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

/** One run of feature files by Cucumber. */
public final class TestRun {
  private static final FileKind JUNIT =
      FileKind.beginning("report of scenarios", "<\\?xml[^>]*>\\s*<testsuite name=\"Cucumber\"");
  private static final FileKind HTML =
      FileKind.beginning("report of scenarios", "<!DOCTYPE html>.{0,200}<title>Cucumber</title>");

  private record Report(FileKind kind, ByteArrayOutputStream bytes) {}

  private final Selection selection;
  private final StepFactory steps;
  private final List<Plugin> plugins = new ArrayList<>();
  private final Map<Path, Report> reports = new LinkedHashMap<>();
  private final List<Failure> failures = new ArrayList<>();
  private final Coverage coverage = new Coverage();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final boolean hasTags;
  private Consumer<Played> onPlayed = played -> {};
  private BiConsumer<Location, World> onFinished = (place, world) -> {};
  private int passed;

  /**
   * Reads the features.
   *
   * @param paths files, folders, and scenarios as {@code FILE:LINE}
   * @param tags a tag expression, or empty
   * @param options what every scenario's rules begin from
   * @throws BadInputException if a file is missing or malformed
   */
  public TestRun(List<String> paths, String tags, RuleOptions options) {
    selection = new Selection(paths, tags);
    hasTags = !tags.isBlank();
    // Opening the library refuses a missing rules folder once, and not in every scenario.
    new Library(options);
    steps =
        new StepFactory(
            uri -> new World(selection.file(uri).path(), selection.file(uri).language(), options),
            uri -> selection.file(uri).steps());
  }

  public void writeJunitTo(Path file) {
    plugins.add(new JUnitFormatter(report(file, JUNIT)));
  }

  public void writeHtmlTo(Path file) {
    try {
      plugins.add(new HtmlFormatter(report(file, HTML)));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Tells of each scenario that has played one game, before any failure of it. */
  public void tellPlayed(Consumer<Played> listener) {
    onPlayed = listener;
  }

  /** Shows what each scenario has set up and played, given where it begins. */
  public void tellFinished(BiConsumer<Location, World> listener) {
    onFinished = onFinished.andThen(listener);
  }

  /** Puts a section at the head of the report for a browser, once that has been written. */
  public void addToHtml(String section) {
    reports.forEach(
        (file, report) -> {
          String page = report.bytes().toString(StandardCharsets.UTF_8);
          if (report.kind().equals(HTML)) {
            OutputFile.write(
                file,
                HTML,
                page.replaceFirst("<body>", Matcher.quoteReplacement("<body>" + section)));
          }
        });
  }

  /** Runs the scenarios, and tells of each failure as it happens. */
  public void run(Consumer<Failure> onFailure) {
    plugins.add(new Listener(onFailure));
    Runtime.builder()
        .withRuntimeOptions(selection.options())
        .withFeatureSupplier(() -> selection.files().stream().map(FeatureFile::feature).toList())
        .withObjectFactorySupplier(() -> steps)
        .withAdditionalPlugins(plugins.toArray(new Plugin[0]))
        .build()
        .run();
    if (passed == 0 && failures.isEmpty()) {
      throw hasTags
          ? new BadInputException(
              Location.of("--tags"),
              "no scenarios to run: none has those tags; write a tag as @name")
          : new BadInputException(
              Location.of(selection.files().iterator().next().source().file()),
              "no scenarios to run: one with the tag @step is only a step");
    }
    reports.forEach(
        (file, report) ->
            OutputFile.write(file, report.kind(), report.bytes().toString(StandardCharsets.UTF_8)));
  }

  public int passed() {
    return passed;
  }

  public List<Failure> failures() {
    return Collections.unmodifiableList(failures);
  }

  /** What is doubtful in the rules that the scenarios loaded. */
  public Set<Problem> warnings() {
    return Collections.unmodifiableSet(warnings);
  }

  public Coverage coverage() {
    return coverage;
  }

  private OutputStream report(Path file, FileKind kind) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (reports.put(file.toAbsolutePath().normalize(), new Report(kind, bytes)) != null) {
      throw new BadInputException(
          Location.of(file.toString()), "two reports cannot share one file");
    }
    OutputFile.createFolder(file.resolveSibling(""));
    OutputFile.check(file, kind);
    return bytes;
  }

  private final class Listener implements ConcurrentEventListener {
    private final Consumer<Failure> onFailure;
    private @Nullable Failure failure;

    Listener(Consumer<Failure> onFailure) {
      this.onFailure = onFailure;
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
      events.registerHandlerFor(TestStepStarted.class, this::stepStarted);
      events.registerHandlerFor(TestStepFinished.class, this::stepFinished);
      events.registerHandlerFor(
          TestCaseFinished.class, event -> scenarioFinished(event.getTestCase()));
    }

    private void stepStarted(TestStepStarted event) {
      if (event.getTestStep() instanceof PickleStepTestStep step) {
        FeatureFile file = selection.file(step.getUri());
        Location place = file.locate(step.getStep().getLine());
        if (step.getStep().getArgument() instanceof DocStringArgument text) {
          Location quotes = file.locate(text.getLine());
          steps
              .world()
              .locate(place, new Location(quotes.file(), quotes.line() + 1, quotes.column()));
        } else {
          steps.world().locate(place, place);
        }
      }
    }

    private void stepFinished(TestStepFinished event) {
      if (failure != null || event.getResult().getStatus() == Status.PASSED) {
        return;
      }
      TestCase scenario = event.getTestCase();
      FeatureFile file = selection.file(scenario.getUri());
      int line = scenario.getLocation().getLine();
      String row = file.line(line).strip();
      String name =
          scenario.getName()
              + (row.startsWith("|")
                  ? ", with line " + line + ": " + row.replaceAll(" +", " ")
                  : "");
      Throwable error = event.getResult().getError();
      List<Problem> faults = error instanceof StepFailure known ? known.faults() : List.of();
      if (event.getTestStep() instanceof PickleStepTestStep pickled) {
        var step = pickled.getStep();
        String message =
            error instanceof StepFailure
                ? error.toString()
                : NotRun.why(step.getText(), file.steps(), below(step.getArgument()), error);
        failure =
            new Failure(
                file.locate(step.getLine()),
                name,
                step.getKeyword() + OwnStepCalls.unmarked(step.getText()),
                FailureWords.of(message, file.language()),
                faults,
                FailureWords.of("failed", file.language()));
      } else {
        failure =
            new Failure(
                file.locate(line),
                name,
                "",
                FailureWords.of(String.valueOf(error), file.language()),
                faults,
                FailureWords.of("failed", file.language()));
      }
    }

    private void scenarioFinished(TestCase scenario) {
      Location place = selection.file(scenario.getUri()).locate(scenario.getLocation().getLine());
      steps
          .world()
          .started()
          .map(match -> new Played(place, scenario.getName(), match.game().terms(), match.events()))
          .ifPresent(onPlayed);
      coverage.add(steps.world());
      onFinished.accept(place, steps.world());
      steps.world().setup().loaded().map(RuleWarnings::of).ifPresent(warnings::addAll);
      if (failure == null) {
        passed++;
      } else {
        failures.add(failure);
        onFailure.accept(failure);
        failure = null;
      }
    }
  }

  private static Language.Below below(@Nullable StepArgument argument) {
    return argument == null
        ? Language.Below.NOTHING
        : argument instanceof DataTableArgument ? Language.Below.TABLE : Language.Below.DOC_STRING;
  }
}
