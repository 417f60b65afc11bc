package ruleboard.lsp.gherkin;

import static java.util.stream.Collectors.joining;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.lsp.assist.Offer;
import ruleboard.scenario.Language;
import ruleboard.scenario.run.OwnStep;
import ruleboard.scenario.run.Phrasings;

/** The steps of a language, and the testers' own, as things to complete and to explain. */
record StepOffers(Language language, List<OwnStep> own) {
  /** Stands for the value that is asked about. */
  static final String MARK = "\uE000";

  private static final Pattern VALUE = Pattern.compile("\"([^\"]*)\"|(?<![a-zA-Z0-9])[0-9]+");
  private static final int DEEPEST = 5;

  Stream<Offer> all() {
    Stream<Offer> builtIn =
        language.sections().entrySet().stream()
            .flatMap(
                section ->
                    section.getValue().stream().map(phrase -> offer(section.getKey(), phrase)));
    return Stream.concat(own.stream().map(StepOffers::offer), builtIn);
  }

  /** The built-in steps that a step is or stands for, as they would be written. */
  Stream<String> expanded(String text, int depth) {
    return own.stream()
        .filter(step -> depth < DEEPEST && step.calledBy(text).isPresent())
        .findFirst()
        .map(
            step ->
                step.lines().stream()
                    .flatMap(
                        line ->
                            expanded(
                                step.calledBy(text).orElseThrow().apply(line.text()), depth + 1)))
        .orElse(Stream.of(text));
  }

  /** What the quoted mark in a step names. The step may break off after it. */
  List<String> rolesIn(String marked) {
    return expanded(marked, 0)
        .filter(text -> text.contains('"' + MARK + '"'))
        .flatMap(
            text -> {
              int index = StringUtils.countMatches(text.substring(0, text.indexOf(MARK)), '"') / 2;
              return Phrasings.matching(text)
                  .map(phrase -> Stream.of(phrase.step()))
                  .orElseGet(
                      () ->
                          Phrasings.ALL.stream()
                              .filter(phrasing -> couldBegin(phrasing.pattern().matcher(text)))
                              .map(Phrasings.Phrasing::step))
                  .flatMap(step -> Language.namedBy(step).stream().skip(index).limit(1));
            })
        .distinct()
        .toList();
  }

  private static boolean couldBegin(Matcher step) {
    return !step.pattern().pattern().matches("\\^\\(\\[\\^.*|\\^\\(\\.\\*.*")
        && (step.matches() || step.hitEnd());
  }

  private Offer offer(String section, Language.Phrase phrase) {
    Iterator<String> roles = Language.namedBy(phrase.step()).iterator();
    AtomicInteger stops = new AtomicInteger();
    String snippet =
        VALUE
            .matcher(Offer.literal(phrase.sentence()))
            .replaceAll(
                value -> {
                  String stop = "${" + stops.incrementAndGet();
                  boolean isName =
                      value.group(1) != null && roles.hasNext() && !roles.next().isEmpty();
                  return Matcher.quoteReplacement(
                      value.group(1) == null
                          ? stop + ":" + value.group() + "}"
                          : '"' + stop + (isName ? "" : ":" + value.group(1)) + "}\"");
                });
    String below =
        switch (phrase.below()) {
          case NOTHING -> "";
          case TABLE -> "\n  | $0 |";
          case DOC_STRING -> "\n  \"\"\"\n  $0\n  \"\"\"";
        };
    return Offer.of(
            phrase.sentence(),
            Offer.Kind.STEP,
            section + "." + (phrase.note() == null ? "" : " " + phrase.note()))
        .typing(snippet + below)
        .showing(phrase.example().stripTrailing())
        .alsoFor(
            text ->
                Phrasings.ALL.stream()
                    .anyMatch(
                        phrasing ->
                            phrasing.step().equals(phrase.step())
                                && phrasing.pattern().matcher(text).matches()));
  }

  private static Offer offer(OwnStep step) {
    AtomicInteger stops = new AtomicInteger();
    return Offer.of(step.name(), Offer.Kind.STEP, "A step of your own.")
        .typing(
            OwnStep.PLACEHOLDER
                .matcher(Offer.literal(step.name()))
                .replaceAll(
                    value ->
                        Matcher.quoteReplacement(
                            "${" + stops.incrementAndGet() + ":" + value.group(1) + "}")))
        .showing(
            step.lines().stream().map(line -> line.keyword() + line.text()).collect(joining("\n")))
        .at(step.location())
        .alsoFor(text -> step.calledBy(text).isPresent());
  }
}
