package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ruleboard.cli.Cli;
import ruleboard.scenario.run.FeatureFile;
import ruleboard.scenario.run.Phrasings;
import ruleboard.scenario.run.Selection;
import ruleboard.text.TextFile;

/** What the features promise as a whole. {@link FeaturesTest} runs them one by one. */
class ShippedFeaturesTest {
  private static final Map<String, String> OTHER_WORDS =
      Map.ofEntries(
          Map.entry("north", "east"), Map.entry("nord", "øst"),
          Map.entry("east", "south"), Map.entry("øst", "sør"),
          Map.entry("south", "west"), Map.entry("sør", "vest"),
          Map.entry("west", "north"), Map.entry("vest", "nord"),
          Map.entry("on", "down"), Map.entry("på", "av"),
          Map.entry("down", "on"), Map.entry("av", "på"),
          Map.entry("destroyed", "out"), Map.entry("ødelagt", "ute"),
          Map.entry("out", "destroyed"), Map.entry("ute", "ødelagt"));

  @Test
  @Tag("deep")
  void everyShippedRuleFires() {
    JsonNode result =
        Cli.run("test", "features", "--coverage", "--json", "--rules-dir", "rules").json();
    assertThat(result.get("failures")).isEmpty();
    assertThat(result.get("unfired")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"da, DA, 6", "no, NO, 18", "zh, ZH, 4"})
  void everyStoryHasAScenarioAndEveryScenarioAStory(String folder, String prefix, int stories) {
    List<List<String>> tags =
        new Selection(List.of("features/" + folder), "")
            .files().stream()
                .flatMap(file -> file.feature().getPickles().stream())
                .map(pickle -> pickle.getTags())
                .toList();
    assertThat(tags).noneMatch(List::isEmpty);
    assertThat(tags.stream().flatMap(List::stream).distinct())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, stories)
                .mapToObj(story -> "@" + prefix + "-" + story)
                .toList());
  }

  @Test
  void theFeaturesInTheManualPass(@TempDir Path folder) throws IOException {
    // One that names its file is run with the commands that follow it.
    Pattern.compile("(?s)```gherkin\n(?!# \\S+\\.feature)(.*?)```")
        .matcher(TextFile.normalise(Files.readString(Path.of("docs/testers.md"))))
        .results()
        .forEach(block -> Scenarios.write(folder, block.start() + ".feature", block.group(1)));
    Scenarios.assertPasses(Cli.run("test", folder));
  }

  /** Copies each scenario once for each cell that it expects, with just that cell changed. */
  @Test
  @Tag("deep")
  void changingAnyExpectedCellFailsItsScenario(@TempDir Path folder) throws IOException {
    Files.copy(Path.of("features/en/roborally/anchored.drl"), folder.resolve("anchored.drl"));
    StringBuilder feature = new StringBuilder("Feature: Changed cells\n");
    int changed = 0;
    for (FeatureFile file : new Selection(List.of("features"), "").files()) {
      for (var pickle : file.feature().getPickles()) {
        StringBuilder before = new StringBuilder("Scenario: " + pickle.getName() + "\n");
        for (var step : pickle.getSteps()) {
          before.append("* ").append(step.getText()).append('\n');
          if (step.getArgument() instanceof DocStringArgument text) {
            before.append("\"\"\"\n").append(text.getContent()).append("\n\"\"\"\n");
          } else if (step.getArgument() instanceof DataTableArgument table) {
            for (List<List<String>> other : withOneCellChanged(step.getText(), table.cells())) {
              feature.append(before).append(TableText.table(other));
              changed++;
            }
            before.append(TableText.table(table.cells()));
          }
        }
      }
    }
    JsonNode result = Scenarios.runFeature(folder, feature.toString(), "--json").json();
    assertThat(result.get("passed").asInt()).isZero();
    assertThat(result.get("failures"))
        .hasSize(changed)
        .hasSizeGreaterThan(500)
        .allSatisfy(
            failure ->
                assertThat(failure.get("message").asText())
                    .containsAnyOf(" differ", "is no square", "holds other cards"));
  }

  private static List<List<List<String>>> withOneCellChanged(
      String step, List<List<String>> table) {
    String name = Phrasings.matching(step).orElseThrow().step();
    List<List<List<String>>> tables = new ArrayList<>();
    boolean ofCards = name.equals("cardsAre");
    for (int row = name.equals("robotsAre") || ofCards ? 1 : 0;
        row < table.size() && !name.equals("robots") && !name.equals("stackCards");
        row++) {
      for (int column = 0; column < table.get(0).size(); column++) {
        String cell = table.get(row).get(column);
        if (!cell.isEmpty()
            && !table.get(0).get(column).equals("robot")
            && (!ofCards || column == table.get(0).size() - 1)) {
          List<List<String>> copy = table.stream().<List<String>>map(ArrayList::new).toList();
          copy.get(row).set(column, ofCards ? cell.replaceFirst("\\s*\\S+$", "") : another(cell));
          tables.add(copy);
        }
      }
    }
    return tables;
  }

  private static String another(String cell) {
    if (cell.matches("[0-9]+")) {
      return Integer.toString(Integer.parseInt(cell) + 1);
    }
    if (cell.matches("[a-z][0-9]+")) {
      return cell.equals("a1") ? "b1" : "a1";
    }
    return OTHER_WORDS.getOrDefault(cell, cell.replaceFirst("[^,]+$", " u-turn 60"));
  }
}
