package ruleboard.scenario.run;

import static java.util.stream.Collectors.joining;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.TableCell;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.scenario.Language;
import ruleboard.text.Findings;
import ruleboard.text.Lookalikes;
import ruleboard.text.NearWord;
import ruleboard.text.SourceText;

/** Finds malformed Gherkin, and the slips that Cucumber would let pass without running anything. */
final class GherkinCheck {

  private static final String NO_COLUMN = "the examples have no column";

  private final SourceText source;
  private final List<Problem> problems = new ArrayList<>();
  private final List<OwnStep> own = new ArrayList<>();

  private GherkinCheck(SourceText source) {
    this.source = source;
  }

  /** Refuses a file that is unsound, and gives the steps that it defines. */
  static List<OwnStep> ownSteps(SourceText source) {
    GherkinCheck check = new GherkinCheck(source);
    List<Envelope> parsed =
        GherkinParser.builder()
            .includeSource(false)
            .includePickles(false)
            .build()
            .parse(source.file(), source.text().getBytes(StandardCharsets.UTF_8))
            .toList();
    for (Envelope envelope : parsed) {
      envelope.getParseError().ifPresent(check::malformed);
      envelope.getGherkinDocument().ifPresent(check::document);
    }
    if (!check.problems.isEmpty()) {
      throw new BadInputException(check.problems.stream().map(source::quote).toList());
    }
    return check.own;
  }

  private void malformed(ParseError error) {
    // After the first error the parser is lost, and its further complaints mislead.
    if (!problems.isEmpty()) {
      return;
    }
    int line = error.getSource().getLocation().map(place -> place.getLine().intValue()).orElse(1);
    String message = error.getMessage().replaceFirst("^\\(\\d+:\\d+\\): ", "");
    if (message.startsWith("unexpected end of file")) {
      message =
          "the file ends too soon: a doc string lacks its closing \"\"\", or a tag has no scenario";
    } else if (message.startsWith("expected:") && message.contains("#FeatureLine")) {
      message =
          "a feature file begins with \"Feature:\", or with a line such as \"# language: no\" and that language's word for it";
    } else if (message.startsWith("expected:")) {
      message =
          "this line is no step, table row or heading that can stand here; check its first word";
    } else if (message.startsWith("Language not supported")) {
      String code = message.replaceFirst(".*: *", "");
      message =
          "the language code %s is unknown%s"
              .formatted(
                  Findings.quoted(code),
                  Language.nearCode(code)
                      .map(near -> "; write \"# language: " + near + "\"")
                      .orElse("; steps are in en, no, da and zh-CN"));
    } else if (message.startsWith("inconsistent cell count")) {
      message = "this row has another number of cells than the first row of its table";
    }
    report(Math.min(line, source.lineCount()), message);
  }

  private void document(GherkinDocument document) {
    Feature feature = document.getFeature().orElse(null);
    if (feature == null) {
      problems.add(
          Problem.error(Location.of(source.file()), "this file has no feature and no scenario"));
      return;
    }
    GherkinDialect dialect = GherkinDialects.getDialect(feature.getLanguage()).orElseThrow();
    List<Background> backgrounds = new ArrayList<>();
    List<Scenario> scenarios = new ArrayList<>();
    List<Scenario> ofSteps = new ArrayList<>();
    description(feature.getDescription(), feature.getLocation().getLine(), dialect);
    for (var child : feature.getChildren()) {
      child.getBackground().ifPresent(backgrounds::add);
      child.getScenario().ifPresent(scenarios::add);
      child
          .getRule()
          .ifPresent(
              rule -> description(rule.getDescription(), rule.getLocation().getLine(), dialect));
      for (var inner : child.getRule().map(rule -> rule.getChildren()).orElse(List.of())) {
        inner.getBackground().ifPresent(backgrounds::add);
        inner.getScenario().ifPresent(scenarios::add);
        inner
            .getScenario()
            .filter(unused -> marksStep(child.getRule().orElseThrow().getTags()))
            .ifPresent(ofSteps::add);
      }
    }
    backgrounds.forEach(
        part -> description(part.getDescription(), part.getLocation().getLine(), dialect));
    scenarios.forEach(
        scenario ->
            scenario(
                scenario,
                dialect,
                marksStep(feature.getTags())
                    || marksStep(scenario.getTags())
                    || ofSteps.contains(scenario)));
    if (scenarios.isEmpty() && problems.isEmpty()) {
      report(feature.getLocation().getLine(), "this feature has no scenario");
    }
  }

  private static boolean marksStep(List<io.cucumber.messages.types.Tag> tags) {
    return tags.stream().anyMatch(tag -> tag.getName().equals(OwnStep.TAG));
  }

  private void scenario(Scenario scenario, GherkinDialect dialect, boolean isStep) {
    long line = scenario.getLocation().getLine();
    int before = problems.size();
    description(scenario.getDescription(), line, dialect);
    if (scenario.getSteps().isEmpty() && problems.size() == before) {
      report(line, "this scenario has no steps");
    }
    if (isStep) {
      own.add(OwnStep.of(scenario, source.file()));
      placeholders(
          scenario,
          OwnStep.placeholdersIn(scenario.getName()),
          "the name of this step has no placeholder");
      if (scenario.getName().isBlank() || !scenario.getExamples().isEmpty()) {
        report(line, "a step has a name, and no examples");
      }
      return;
    }
    if (scenario.getExamples().isEmpty()
        && dialect.getScenarioOutlineKeywords().contains(scenario.getKeyword())) {
      placeholders(scenario, List.of(), NO_COLUMN);
    }
    for (Examples examples : scenario.getExamples()) {
      examples
          .getTableHeader()
          .ifPresent(
              header ->
                  placeholders(
                      scenario,
                      header.getCells().stream().map(TableCell::getValue).toList(),
                      NO_COLUMN));
      description(examples.getDescription(), examples.getLocation().getLine(), dialect);
      if (examples.getTableBody().isEmpty()) {
        report(
            examples.getLocation().getLine(), "these examples have no rows, so nothing would run");
      }
    }
  }

  /** A misspelt one stays in its step, and a move such as that is refused, as may be expected. */
  private void placeholders(Scenario scenario, List<String> columns, String lack) {
    for (var step : scenario.getSteps()) {
      OwnStep.placeholdersIn(step.getText()).stream()
          .filter(name -> !columns.contains(name))
          .forEach(
              name ->
                  report(
                      step.getLocation().getLine(),
                      lack + " \"" + name + "\"" + NearWord.hint(name, columns)));
    }
  }

  /** Gherkin takes any line that it does not know below a heading for a description. */
  private void description(String text, long heading, GherkinDialect dialect) {
    for (String line : text.lines().map(String::strip).toList()) {
      Optional<String> keyword =
          dialect.getStepKeywords().stream().filter(line::startsWith).findFirst();
      String rest =
          line.substring(keyword.map(String::length).orElse(line.indexOf(' ') + 1)).strip();
      if (Phrasings.matching(rest).isPresent()) {
        long number = heading;
        while (number < source.lineCount() && !source.line((int) number - 1).strip().equals(line)) {
          number++;
        }
        report(
            number,
            keyword.isPresent()
                ? "this step is in no scenario, so it would never run; check the heading above it"
                : "this step would never run, because it begins with none of: "
                    + dialect.getStepKeywords().stream().map(String::strip).collect(joining(", ")));
        return;
      }
    }
  }

  private void report(long number, String message) {
    String line = source.line((int) number - 1);
    int column = line.length() - line.stripLeading().length() + 1;
    // A heading that was not recognised is noticed only on the line below it.
    String above =
        number > 1 ? Lookalikes.hint(source.line((int) number - 2), "the line above") : "";
    String hint = Lookalikes.hint(line);
    problems.add(
        Problem.error(
            new Location(source.file(), (int) number, column),
            message + (hint.isEmpty() ? above : hint)));
  }
}
