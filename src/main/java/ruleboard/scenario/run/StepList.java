package ruleboard.scenario.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import ruleboard.scenario.Language;
import ruleboard.scenario.TableText;

/** The steps as a tester looks them up. */
public final class StepList {
  private static final Pattern VALUE = Pattern.compile("\"[^\"]*\"|(?<![a-zA-Z0-9])[0-9]+");

  private StepList() {}

  /** The codes of the languages, English first. */
  public static List<String> languages() {
    return Language.ALL.stream().map(Language::code).toList();
  }

  /** Every step of a language, each with an example. */
  public static String list(String code) {
    StringJoiner text = new StringJoiner("\n");
    Language language = Language.of(code);
    language
        .sections()
        .forEach(
            (heading, phrases) ->
                text.add(
                    heading
                        + "\n\n"
                        + phrases.stream()
                            .map(phrase -> entry(language, phrase))
                            .collect(joining("\n"))));
    if (!language.words().isEmpty()) {
      List<List<String>> rows = new ArrayList<>(List.of(List.of("en", code)));
      language
          .words()
          .forEach((english, own) -> rows.add(List.of(english, String.join(", ", own))));
      text.add(TableText.table(rows).indent(2));
    }
    return text.toString();
  }

  /** Every step of a language, and then the testers' own for a folder. */
  public static List<Map<String, Object>> asJson(String code, Path folder) {
    Language language = Language.of(code);
    List<Map<String, Object>> steps = new ArrayList<>();
    language
        .sections()
        .forEach(
            (heading, phrases) ->
                phrases.forEach(
                    phrase ->
                        steps.add(
                            new TreeMap<>(
                                Map.of(
                                    "expression",
                                    Phrasings.expression(language, phrase.step()),
                                    "example",
                                    phrase.example().stripTrailing(),
                                    "section",
                                    heading,
                                    "note",
                                    requireNonNullElse(phrase.note(), ""))))));
    OwnSteps.visibleIn(folder)
        .all()
        .forEach(
            step ->
                steps.add(
                    new TreeMap<>(
                        Map.of(
                            "expression",
                            step.name(),
                            "example",
                            "* " + step.name(),
                            "file",
                            step.location().file(),
                            "line",
                            step.location().line()))));
    return steps;
  }

  /** The testers' own steps that the features in a folder can use, or else nothing. */
  public static String own(Path folder) {
    List<OwnStep> steps = OwnSteps.visibleIn(folder).all();
    return steps.isEmpty()
        ? ""
        : steps.stream()
            .map(step -> step.name().indent(2) + ("# " + step.location().fileAndLine()).indent(6))
            .collect(joining("\n", "\nYour own steps\n\n", ""));
  }

  /** The real step that is nearest to an unknown one, with the tester's own values if they fit. */
  static String nearest(String text, OwnSteps own) {
    return Stream.concat(
            own.all().stream().map(step -> filled(step.name(), text)), Stream.of(nearest(text)))
        .min(Comparator.comparingDouble(candidate -> distance(shape(text), shape(candidate))))
        .orElseThrow();
  }

  /** An own step's name, where each placeholder is the word that a text has in its place. */
  private static String filled(String name, String text) {
    List<String> wanted = List.of(name.split(" "));
    List<String> given = List.of(text.split(" "));
    return IntStream.range(0, wanted.size())
        .mapToObj(
            at ->
                given.size() == wanted.size()
                        && OwnStep.PLACEHOLDER.matcher(wanted.get(at)).matches()
                    ? given.get(at)
                    : wanted.get(at))
        .collect(joining(" "));
  }

  private static String nearest(String text) {
    String shape = shape(text);
    String sentence =
        Language.ALL.stream()
            .flatMap(language -> language.phrases().stream())
            .map(Language.Phrase::sentence)
            .min(Comparator.comparingDouble(candidate -> distance(shape, shape(candidate))))
            .orElseThrow();
    Iterator<String> own = VALUE.matcher(text).results().map(value -> value.group()).iterator();
    String filled =
        VALUE
            .matcher(sentence)
            .replaceAll(
                value -> Matcher.quoteReplacement(own.hasNext() ? own.next() : value.group()));
    return Phrasings.matching(filled).isPresent() ? filled : sentence;
  }

  private static double distance(String one, String other) {
    double edits = LevenshteinDistance.getDefaultInstance().apply(one, other);
    return edits / Math.max(one.length(), other.length());
  }

  /** A sentence without what its values say. */
  private static String shape(String text) {
    return VALUE
        .matcher(text.toLowerCase(Locale.ROOT))
        .replaceAll(value -> value.group().startsWith("\"") ? "\"\"" : "0");
  }

  private static String entry(Language language, Language.Phrase phrase) {
    String note = phrase.note() == null ? "" : ("# " + phrase.note()).indent(6);
    return Phrasings.expression(language, phrase.step()).indent(2)
        + note
        + phrase.example().indent(6);
  }
}
