package ruleboard.lsp.gherkin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.lsp.assist.Assistant;
import ruleboard.lsp.assist.Heading;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.assist.Offers;
import ruleboard.lsp.drl.Nameables;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.yaml.Shelves;
import ruleboard.lsp.yaml.YamlAssistant;
import ruleboard.pack.Rulebook;
import ruleboard.scenario.Language;
import ruleboard.scenario.run.FeatureReader;
import ruleboard.scenario.run.OwnStep;
import ruleboard.scenario.run.Phrasings;
import ruleboard.scenario.run.WrittenStep;
import ruleboard.text.SourceText;

/** Completes and explains a feature, in its own language. */
public final class FeatureAssistant implements Assistant {
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)(\")?");

  private final FeatureReader reader;
  private final YamlAssistant yaml;
  private final Shelves shelves;

  public FeatureAssistant(FeatureReader reader, YamlAssistant yaml, Shelves shelves) {
    this.reader = reader;
    this.yaml = yaml;
    this.shelves = shelves;
  }

  @Override
  public Offers at(Document document, int offset) {
    return new Place(document, offset).offers();
  }

  /** Its feature, with the scenarios as that one's parts. One that is only a step is a method. */
  @Override
  public List<Heading> outline(Document document) {
    SourceText source = document.source();
    List<FeatureLines.Part> parts =
        new FeatureLines(source)
            .parts.stream().filter(part -> part.kind() != FeatureLines.Kind.EXAMPLES).toList();
    List<Heading> headings = new ArrayList<>();
    for (int at = 0; at < parts.size(); at++) {
      FeatureLines.Part part = parts.get(at);
      headings.add(
          new Heading(
              part.name().isBlank() ? source.line(part.line()).strip() : part.name(),
              part.kind() != FeatureLines.Kind.SCENARIO
                  ? Offer.Kind.FILE
                  : part.isStep() ? Offer.Kind.METHOD : Offer.Kind.STEP,
              source.lineStart(part.line()),
              at + 1 < parts.size()
                  ? source.lineEnd(parts.get(at + 1).line() - 1)
                  : source.text().length(),
              List.of()));
    }
    return headings.stream()
        .limit(1)
        .map(
            first ->
                new Heading(
                    first.name(),
                    first.kind(),
                    first.start(),
                    source.text().length(),
                    headings.subList(1, headings.size())))
        .toList();
  }

  /** Where the words of a step begin, after its keyword, if a line has one. */
  public static Optional<Integer> startOfStep(Document document, int line) {
    return document.kind() != Document.Kind.FEATURE
        ? Optional.empty()
        : new FeatureLines(document.source())
            .parts.stream()
                .flatMap(part -> part.steps().stream())
                .filter(step -> step.line() == line)
                .findFirst()
                .map(FeatureLines.Step::start);
  }

  /** The cursor in a feature. */
  private final class Place {
    private final Document document;
    private final int offset;
    private final int line;
    private final FeatureLines lines;
    private final StepOffers steps;

    Place(Document document, int offset) {
      this.document = document;
      this.offset = offset;
      line = document.source().lineAt(offset);
      lines = new FeatureLines(document.source());
      steps = new StepOffers(lines.language, reader.ownSteps(document.path()));
    }

    Offers offers() {
      for (FeatureLines.Part part : lines.parts) {
        if (part.rows().contains(line)) {
          return inExamples(part);
        }
        for (FeatureLines.Step step : part.steps()) {
          if (step.line() == line && offset >= step.start()) {
            return inStep(step);
          }
          if (step.rows().contains(line)) {
            return step.rows().get(0) == line ? inCell(columns(step)) : Offers.NONE;
          }
          if (step.text().contains(line)) {
            return inDocString(step);
          }
        }
      }
      String before =
          document.text().substring(document.source().lineStart(line), offset).stripLeading();
      return before.matches("[\\p{L} ]*") && !before.endsWith(" ")
          ? Offers.of(offset - before.length(), offset, keywords())
          : Offers.NONE;
    }

    private Stream<Offer> keywords() {
      Stream<String> headings =
          Stream.of(FeatureLines.Kind.values())
              .filter(kind -> (kind == FeatureLines.Kind.FEATURE) == lines.parts.isEmpty())
              .flatMap(kind -> lines.keywords(kind).stream())
              .map(keyword -> keyword + ": ");
      return Stream.concat(
              lines.parts.size() > 1 ? lines.dialect.getStepKeywords().stream() : Stream.empty(),
              headings)
          .distinct()
          .map(keyword -> Offer.of(keyword, Offer.Kind.KEYWORD, ""));
    }

    private Offers inStep(FeatureLines.Step step) {
      String text = document.text().substring(step.start(), document.source().lineEnd(line));
      int at = offset - step.start();
      Optional<MatchResult> quoted =
          QUOTED
              .matcher(text)
              .results()
              .filter(found -> found.start(1) <= at && at <= found.end(1))
              .findFirst();
      if (quoted.isPresent()) {
        MatchResult value = quoted.get();
        int end = value.group(2) == null ? at : value.end(1);
        String marked =
            (text.substring(0, value.start(1))
                    + StepOffers.MARK
                    + '"'
                    + text.substring(value.end()))
                .strip();
        List<String> roles = steps.rolesIn(marked);
        if (!roles.isEmpty()) {
          return named(roles, step.start() + value.start(1), step.start() + end, marked);
        }
      }
      return Offers.of(
          step.start(), Math.max(offset, step.start() + step.words().length()), steps.all());
    }

    private Offers named(List<String> roles, int from, int to, String step) {
      Optional<Rulebook> rulebook = rulebook();
      Stream<Offer> offers =
          roles.stream()
              .flatMap(
                  role ->
                      switch (role) {
                        case "board" ->
                            shelves.boards(document.folder(), document.text().substring(from, to));
                        case "pack" ->
                            shelves.packs(document.folder(), rulebook.map(Rulebook::game), true);
                        case "value" ->
                            rulebook.stream()
                                .flatMap(
                                    rules -> new Nameables(rules).valuesOf(firstQuotedIn(step)));
                        default ->
                            rulebook.stream().flatMap(rules -> new Nameables(rules).of(role));
                      });
      return Offers.of(from, to, offers).inRoles(roles, rulebook);
    }

    /** A value there is what the steps make of its column. */
    private Offers inExamples(FeatureLines.Part examples) {
      Offers cell = inCell(Stream.empty());
      List<String> words =
          lines.around(line).stream()
              .flatMap(part -> part.steps().stream())
              .map(FeatureLines.Step::words)
              .toList();
      if (examples.rows().get(0) == line) {
        return inCell(
            words.stream()
                .flatMap(text -> OwnStep.PLACEHOLDER.matcher(text).results())
                .map(found -> found.group(1))
                .distinct()
                .map(name -> Offer.of(name, Offer.Kind.FIELD, "")));
      }
      int index =
          StringUtils.countMatches(
                  document.text().substring(document.source().lineStart(line), offset), '|')
              - 1;
      String placeholder =
          "<"
              + lines.cells(examples.rows().get(0)).stream()
                  .skip(Math.max(0, index))
                  .findFirst()
                  .orElse("")
              + ">";
      return words.stream()
          .filter(text -> text.contains(placeholder))
          .map(text -> text.replace(placeholder, StepOffers.MARK))
          .filter(text -> !steps.rolesIn(text).isEmpty())
          .findFirst()
          .map(text -> named(steps.rolesIn(text), cell.from(), cell.to(), text))
          .orElse(Offers.NONE);
    }

    private Stream<Offer> columns(FeatureLines.Step step) {
      return steps
          .expanded(step.words(), 0)
          .flatMap(
              text ->
                  Phrasings.matching(text)
                      .filter(phrase -> phrase.below() == Language.Below.TABLE)
                      .stream()
                      .flatMap(
                          phrase ->
                              Language.namedBy(phrase.step()).contains("fact")
                                  ? rulebook().stream()
                                      .flatMap(
                                          rules ->
                                              new Nameables(rules).fieldsOf(firstQuotedIn(text)))
                                  : Language.columnsOf(phrase.step()).stream()
                                      .map(
                                          column ->
                                              Offer.of(
                                                  lines.language.say(column),
                                                  Offer.Kind.FIELD,
                                                  ""))));
    }

    private Offers inCell(Stream<Offer> offers) {
      String text = document.text();
      int from =
          Math.min(
              offset,
              Math.max(document.source().lineStart(line), text.lastIndexOf('|', offset - 1) + 1));
      int to = Math.min(document.source().lineEnd(line), (text + "|").indexOf('|', offset));
      while (from < offset && text.charAt(from) == ' ') {
        from++;
      }
      while (to > offset && text.charAt(to - 1) == ' ') {
        to--;
      }
      return Offers.of(from, to, offers);
    }

    /** A board keeps its place in the text, and all else is blanked. */
    private Offers inDocString(FeatureLines.Step step) {
      if (Phrasings.matching(step.words())
          .filter(phrase -> phrase.step().equals("boardText"))
          .isEmpty()) {
        return Offers.NONE;
      }
      SourceText source = document.source();
      String blanked =
          IntStream.range(0, source.lineCount())
              .mapToObj(
                  each ->
                      step.text().contains(each)
                          ? source.line(each)
                          : " ".repeat(source.line(each).length()))
              .collect(joining("\n"));
      return yaml.at(Document.of(document.path(), blanked), offset, rulebook());
    }

    /** If the step that is being typed spoils the setup, the others may still tell. */
    private Optional<Rulebook> rulebook() {
      List<WrittenStep> all = lines.around(line).map(lines::stepsFor).orElse(List.of());
      return reader
          .rulesFor(document.path(), lines.language, all)
          .or(
              () ->
                  reader.rulesFor(
                      document.path(),
                      lines.language,
                      all.stream().filter(step -> step.location().line() != line + 1).toList()));
    }
  }

  private static String firstQuotedIn(String step) {
    return requireNonNullElse(StringUtils.substringBetween(step, "\""), "");
  }
}
