package ruleboard.lsp.gherkin;

import static java.util.stream.Collectors.joining;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringSubstitutor;
import ruleboard.board.Location;
import ruleboard.scenario.Language;
import ruleboard.scenario.run.WrittenStep;
import ruleboard.text.SourceText;

/**
 * The parts and the steps of a feature that is being typed, which Gherkin's parser would refuse.
 */
final class FeatureLines {
  private static final Pattern LANGUAGE =
      Pattern.compile("(?m)^\\s*#\\s*language\\s*:\\s*([\\w-]+)");

  enum Kind {
    FEATURE,
    RULE,
    BACKGROUND,
    SCENARIO,
    EXAMPLES
  }

  /** A heading with what stands under it. Lines are counted from 0. */
  record Part(
      Kind kind, String name, int line, boolean isStep, List<Step> steps, List<Integer> rows) {}

  /**
   * A step.
   *
   * @param start the offset of its text, after its keyword
   * @param text the lines of its doc string
   */
  record Step(int line, int start, String words, List<Integer> rows, List<Integer> text) {}

  final SourceText source;
  final GherkinDialect dialect;
  final Language language;
  final List<Part> parts = new ArrayList<>();

  FeatureLines(SourceText source) {
    this.source = source;
    Matcher header = LANGUAGE.matcher(source.text());
    String code = header.find() ? header.group(1) : "en";
    dialect =
        GherkinDialects.getDialect(code).or(() -> GherkinDialects.getDialect("en")).orElseThrow();
    language = Language.of(code);
    Part part = new Part(Kind.FEATURE, "", 0, false, new ArrayList<>(), new ArrayList<>());
    boolean isTagged = false;
    for (int line = 0; line < source.lineCount(); line++) {
      String text = source.line(line).stripLeading();
      Step step = part.steps.isEmpty() ? null : part.steps.get(part.steps.size() - 1);
      Optional<Kind> kind =
          Stream.of(Kind.values())
              .filter(
                  each ->
                      keywords(each).stream().anyMatch(keyword -> text.startsWith(keyword + ":")))
              .findFirst();
      Optional<String> keyword =
          dialect.getStepKeywords().stream()
              .filter(text::startsWith)
              .max(Comparator.comparingInt(String::length));
      if (kind.isPresent()) {
        part =
            new Part(
                kind.get(),
                text.substring(text.indexOf(':') + 1).strip(),
                line,
                isTagged,
                new ArrayList<>(),
                new ArrayList<>());
        parts.add(part);
        isTagged = false;
      } else if (keyword.isPresent()) {
        String words = text.substring(keyword.get().length()).stripLeading();
        part.steps.add(
            new Step(
                line,
                source.lineEnd(line) - words.length(),
                words.strip(),
                new ArrayList<>(),
                new ArrayList<>()));
      } else if (text.startsWith("|")) {
        (step == null ? part.rows : step.rows).add(line);
      } else if (step != null && text.matches("(\"\"\"|```).*")) {
        while (++line < source.lineCount()
            && !source.line(line).strip().startsWith(text.substring(0, 3))) {
          step.text.add(line);
        }
      } else {
        isTagged |= text.matches("(@\\S+\\s+)*@step\\b.*");
      }
    }
  }

  List<String> keywords(Kind kind) {
    return switch (kind) {
      case FEATURE -> dialect.getFeatureKeywords();
      case RULE -> dialect.getRuleKeywords();
      case BACKGROUND -> dialect.getBackgroundKeywords();
      case SCENARIO ->
          Stream.concat(
                  dialect.getScenarioKeywords().stream(),
                  dialect.getScenarioOutlineKeywords().stream())
              .toList();
      case EXAMPLES -> dialect.getExamplesKeywords();
    };
  }

  /** The scenario, or else the nearest heading, that a line lies under. */
  Optional<Part> around(int line) {
    return parts.stream()
        .filter(part -> part.line <= line && part.kind != Kind.EXAMPLES)
        .reduce((earlier, later) -> later);
  }

  /**
   * The steps that run for a part, from those of its backgrounds on, with the first of its examples
   * put in.
   */
  List<WrittenStep> stepsFor(Part own) {
    int rule =
        parts.stream()
            .filter(part -> part.kind == Kind.RULE && part.line < own.line)
            .mapToInt(Part::line)
            .max()
            .orElse(0);
    int firstRule =
        parts.stream()
            .filter(part -> part.kind == Kind.RULE)
            .mapToInt(Part::line)
            .min()
            .orElse(Integer.MAX_VALUE);
    Map<String, String> example =
        parts.stream()
            .filter(
                part ->
                    part.kind == Kind.EXAMPLES
                        && part.rows.size() > 1
                        && around(part.line).equals(Optional.of(own)))
            .findFirst()
            .map(this::firstRow)
            .orElse(Map.of());
    return parts.stream()
        .filter(
            part ->
                part.equals(own)
                    || (part.kind == Kind.BACKGROUND
                        && part.line < own.line
                        && (part.line < firstRule || part.line > rule)))
        .flatMap(part -> part.steps.stream())
        .map(
            step ->
                written(
                    step,
                    new StringSubstitutor(example, "<", ">").setDisableSubstitutionInValues(true)
                        ::replace))
        .toList();
  }

  List<String> cells(int row) {
    return Stream.of(StringUtils.splitPreserveAllTokens(source.line(row), '|'))
        .skip(1)
        .map(String::strip)
        .toList();
  }

  private Map<String, String> firstRow(Part examples) {
    Map<String, String> values = new HashMap<>();
    Iterator<String> row = cells(examples.rows.get(1)).iterator();
    cells(examples.rows.get(0))
        .forEach(column -> values.put(column, row.hasNext() ? row.next() : ""));
    return values;
  }

  private WrittenStep written(Step step, UnaryOperator<String> fill) {
    Location place = source.locate(step.start);
    return new WrittenStep(
        fill.apply(step.words),
        place,
        null,
        step.text.isEmpty()
            ? null
            : fill.apply(step.text.stream().map(source::line).collect(joining("\n")).stripIndent()),
        place);
  }
}
