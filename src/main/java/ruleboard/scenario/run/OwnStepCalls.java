package ruleboard.scenario.run;

import static java.util.stream.Collectors.joining;

import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.datatable.DataTable;
import io.cucumber.docstring.DocString;
import io.cucumber.java.en.Given;
import io.cucumber.plugin.event.DataTableArgument;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ruleboard.scenario.Language;
import ruleboard.scenario.StepFailure;
import ruleboard.scenario.StepText;
import ruleboard.scenario.World;
import ruleboard.text.Findings;

/**
 * Runs the testers' own steps. Cucumber is given each call between two marks that cannot be seen,
 * so that no built-in step can take it. Public for Cucumber.
 */
public final class OwnStepCalls {
  private static final String PLAIN = "\u2061";
  private static final String WITH_TABLE = "\u2062";
  private static final String WITH_TEXT = "\u2063";

  /** A value of a placeholder can make a step call itself, which no reading of it shows. */
  private static final int DEEPEST = 20;

  private final StepFactory factory;

  private final BiPredicate<Phrasings.Phrasing, List<Object>> isCarriedOut;

  OwnStepCalls(StepFactory factory) {
    this(factory, (phrasing, values) -> true);
  }

  /** Takes what tells, of each built-in step with its values, whether to carry it out. */
  OwnStepCalls(StepFactory factory, BiPredicate<Phrasings.Phrasing, List<Object>> isCarriedOut) {
    this.factory = factory;
    this.isCarriedOut = isCarriedOut;
  }

  /** Marks the call on a line of a feature. */
  static String marked(String line, String keyword, @Nullable Object below) {
    String mark =
        below == null ? PLAIN : below instanceof DataTableArgument ? WITH_TABLE : WITH_TEXT;
    int text = line.indexOf(keyword) + keyword.length();
    return line.substring(0, text) + mark + " " + line.substring(text).strip() + " " + mark;
  }

  static String unmarked(String text) {
    return text.replaceAll("^[\u2061-\u2063] | [\u2061-\u2063]$", "");
  }

  @Given("^" + PLAIN + " (.*) " + PLAIN + "$")
  public void plain(String text) {
    run(text, new OwnStep.Below(null, null, factory.world().docString()), 0);
  }

  @Given("^" + WITH_TABLE + " (.*) " + WITH_TABLE + "$")
  public void withTable(String text, DataTable table) {
    run(text, new OwnStep.Below(StepText.cells(table), null, factory.world().docString()), 0);
  }

  @Given("^" + WITH_TEXT + " (.*) " + WITH_TEXT + "$")
  public void withText(String text, DocString below) {
    run(text, new OwnStep.Below(null, below.getContent(), factory.world().docString()), 0);
  }

  /** Runs a step of any kind, without Cucumber. */
  void run(WrittenStep step) {
    factory.world().locate(step.location(), step.below());
    run(step.text(), new OwnStep.Below(step.table(), step.docString(), step.below()), 0);
  }

  private void run(String text, OwnStep.Below below, int depth) {
    List<OwnStep> called = factory.ownSteps().calledBy(text);
    if (called.isEmpty()) {
      runBuiltIn(text, below);
      return;
    }
    if (called.size() > 1) {
      throw new StepFailure(
          "this fits several steps: "
              + called.stream().map(step -> step.location().fileAndLine()).collect(joining(", ")));
    }
    OwnStep step = called.get(0);
    if (depth == DEEPEST) {
      throw new StepFailure("the step " + Findings.quoted(step.name()) + " calls itself");
    }
    UnaryOperator<String> fill = step.calledBy(text).orElseThrow();
    Optional<OwnStep.Line> taker =
        step.lines().stream()
            .filter(
                line -> !below.isNothing() && lacks(fill.apply(line.text()), line.below(), depth))
            .findFirst();
    if (!below.isNothing() && taker.isEmpty()) {
      throw new StepFailure(
          "no step of %s at %s lacks a table or a doc string"
              .formatted(Findings.quoted(step.name()), step.location().fileAndLine()));
    }
    for (OwnStep.Line line : step.lines()) {
      runLine(
          line,
          fill.apply(line.text()),
          taker.equals(Optional.of(line)) ? below : line.below().filled(fill),
          depth);
    }
  }

  private void runLine(OwnStep.Line line, String text, OwnStep.Below below, int depth) {
    World world = factory.world();
    Path callers = world.setup().folder();
    world.locate(line.location(), below.location());
    // A path that the caller gives is the caller's.
    world
        .setup()
        .readFrom(
            line.hasPlaceholder() ? callers : Path.of(line.location().file()).resolveSibling(""));
    try {
      run(text, below, depth + 1);
    } catch (StepFailure failure) {
      throw new StepFailure(
          "%s: %s%s\n%s"
              .formatted(
                  line.location(),
                  line.keyword(),
                  text,
                  failure.toString().indent(2).stripTrailing()),
          Set.of(),
          failure.faults());
    } finally {
      world.setup().readFrom(callers);
    }
  }

  /** Whether a step takes something below it, and has nothing there. */
  private boolean lacks(String text, OwnStep.Below below, int depth) {
    List<OwnStep> own = factory.ownSteps().calledBy(text);
    return below.isNothing()
        && depth < DEEPEST
        && (own.isEmpty()
            ? Phrasings.matching(text)
                .filter(phrase -> phrase.below() != Language.Below.NOTHING)
                .isPresent()
            : own.get(0).lines().stream()
                .anyMatch(
                    line ->
                        lacks(
                            own.get(0).calledBy(text).orElseThrow().apply(line.text()),
                            line.below(),
                            depth + 1)));
  }

  private void runBuiltIn(String text, OwnStep.Below below) {
    Language.Below given =
        below.table() != null
            ? Language.Below.TABLE
            : below.text() != null ? Language.Below.DOC_STRING : Language.Below.NOTHING;
    Phrasings.Phrasing phrasing =
        Phrasings.ALL.stream()
            .filter(each -> each.pattern().matcher(text).matches())
            .findFirst()
            .filter(each -> Phrasings.matching(text).orElseThrow().below() == given)
            .orElseThrow(() -> new StepFailure(NotRun.why(text, factory.ownSteps(), given, null)));
    try {
      List<Object> values = new ArrayList<>(phrasing.valuesIn(text));
      if (below.table() != null) {
        values.add(DataTable.create(below.table()));
      } else if (below.text() != null) {
        values.add(DocString.create(below.text()));
      }
      if (isCarriedOut.test(phrasing, values)) {
        phrasing
            .method()
            .invoke(factory.getInstance(phrasing.method().getDeclaringClass()), values.toArray());
      }
    } catch (ReflectiveOperationException | CucumberExpressionException failed) {
      throw failed.getCause() instanceof StepFailure failure
          ? failure
          : new StepFailure(NotRun.why(text, factory.ownSteps(), given, failed));
    }
  }
}
