package ruleboard.scenario.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Mutant;
import ruleboard.pack.RuleFile;
import ruleboard.picture.Svg;
import ruleboard.text.Resources;
import ruleboard.text.Texts;
import ruleboard.text.Words;

/**
 * What the scenarios made of the mutants that compile.
 *
 * @param unloaded the files that no scenario loads, and that therefore have none
 */
public record MutationReport(int mutants, List<Survivor> survivors, List<Path> unloaded) {
  /**
   * A mutant under which every scenario passes.
   *
   * @param before its line as it is written
   * @param suggestion a feature whose one scenario would catch it
   */
  public record Survivor(
      Mutant mutant, String before, String after, Fate fate, @Nullable String suggestion) {
    String place() {
      return mutant.file() + ":" + mutant.line();
    }

    String remark() {
      return switch (fate) {
        case SUGGESTED -> "a scenario is suggested";
        case DIFFERS -> "a game goes otherwise, but no scenario was found for it";
        case NOT_DECIDED -> "not decided: its rule fired in no game that there was time to play";
        case PERHAPS_EQUIVALENT -> "perhaps equivalent";
        default -> "";
      };
    }

    @Override
    public String toString() {
      return "%s: survives: %s, in \"%s\"%s"
          .formatted(
              place(), mutant.change(), mutant.owner(), remark().isEmpty() ? "" : "; " + remark());
    }
  }

  static MutationReport of(
      List<Survey.Subject> subjects, Map<Mutant, Trial.Result> results, List<Path> unloaded) {
    List<Survivor> survivors = new ArrayList<>();
    int mutants = 0;
    for (Survey.Subject subject : subjects) {
      Mutant mutant = subject.mutant();
      Trial.Result result = requireNonNull(results.get(mutant));
      mutants += result.fate() == Fate.REFUSED ? 0 : 1;
      if (result.fate() != Fate.REFUSED && result.fate() != Fate.CAUGHT) {
        survivors.add(
            new Survivor(
                mutant,
                new RuleFile("", subject.text()).line(mutant.line()).strip(),
                new RuleFile("", mutant.appliedTo(subject.text()))
                    .line(mutant.line())
                    .strip()
                    .replaceAll("(?<=\\S) {2,}", " "),
                result.fate(),
                result.suggestion()));
      }
    }
    return new MutationReport(mutants, survivors, unloaded);
  }

  public int caught() {
    return mutants - survivors.size();
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    survivors.forEach(survivor -> lines.add(survivor.toString()));
    unloaded.forEach(
        file -> lines.add(file + ": no scenario loads this file, so it has no mutants"));
    lines.add(summary());
    return lines;
  }

  private String summary() {
    long alike = survivors.stream().filter(each -> each.fate() == Fate.PERHAPS_EQUIVALENT).count();
    return "%s of %s caught%s"
        .formatted(
            Words.number(caught()),
            Words.count(mutants, "mutant"),
            alike == 0
                ? ""
                : "; %s of the others %s perhaps equivalent"
                    .formatted(alike, alike == 1 ? "is" : "are"));
  }

  public Map<String, Object> asJson() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("mutants", mutants);
    fields.put("caught", caught());
    fields.put("survivors", survivors.stream().map(MutationReport::asJson).toList());
    fields.put("unloaded", unloaded.stream().map(Path::toString).toList());
    return fields;
  }

  private static Map<String, Object> asJson(Survivor survivor) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("file", survivor.mutant().file());
    fields.put("line", survivor.mutant().line());
    fields.put("change", survivor.mutant().change());
    fields.put("rule", survivor.mutant().owner());
    fields.put("before", survivor.before());
    fields.put("after", survivor.after());
    fields.put("fate", survivor.fate().toString());
    return fields;
  }

  /** A section for the head of a page. */
  public String asHtml() {
    String rows =
        survivors.stream()
            .map(
                each ->
                    fill(
                        "<li><p><b>%s</b> in “%s”: %s <i>%s</i></p><pre><del>− %s</del>\n<ins>+ %s</ins></pre></li>",
                        each.place(),
                        each.mutant().owner(),
                        each.mutant().change(),
                        each.remark(),
                        each.before(),
                        each.after()))
            .collect(joining("\n"));
    String notes =
        unloaded.stream()
            .map(file -> fill("<p>No scenario loads %s.</p>", file.toString()))
            .collect(joining());
    return Resources.read(MutationReport.class, "survivors.html")
        .formatted(Svg.escape(summary()), rows, notes);
  }

  private static String fill(String template, String... texts) {
    return template.formatted(Stream.of(texts).map(Svg::escape).toArray());
  }

  /** The suggestions as one feature, if there are any. */
  public Optional<String> suggestions() {
    Map<String, List<Survivor>> bySuggestion = new LinkedHashMap<>();
    for (Survivor survivor : survivors) {
      if (survivor.suggestion() != null) {
        bySuggestion
            .computeIfAbsent(survivor.suggestion(), unused -> new ArrayList<>())
            .add(survivor);
      }
    }
    StringBuilder feature =
        new StringBuilder(
            """
            Feature: Suggested scenarios
              Each records what the rules do today, right or wrong. Read it against your rulebook,
              and name it for what it shows.
            """);
    bySuggestion.forEach(
        (text, caught) -> {
          feature.append('\n');
          caught.forEach(
              each ->
                  feature.append(
                      oneLine("# Catches " + each.place() + ": " + each.mutant().change())
                          .indent(2)));
          feature.append(
              oneLine("Scenario: " + Words.capital(caught.get(0).mutant().owner())).indent(2));
          feature.append(text.substring(text.indexOf('\n', text.indexOf("Scenario:")) + 1));
        });
    return Optional.of(feature.toString()).filter(text -> !bySuggestion.isEmpty());
  }

  private static String oneLine(String text) {
    return Texts.printable(text).replaceAll("\\R", " ");
  }
}
