package ruleboard.released;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static ruleboard.released.Release.texts;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import ruleboard.cli.Cli;
import ruleboard.game.Games;
import ruleboard.scenario.Scenarios;

/** Every name of every release is still there. japicmp does the same for the Java API. */
class ReleasedNamesTest {
  private static final String RELEASES = "ruleboard.released.Release#all";

  @ParameterizedTest
  @MethodSource(RELEASES)
  void commandsKeepTheirFlags(Release release) {
    for (Map.Entry<String, JsonNode> command : release.names().get("commands").properties()) {
      Cli help = Cli.run((Object[]) (command.getKey() + " --help").split(" "));
      assertThat(help.out().split("[\\s,=]+")).containsAll(texts(command.getValue()));
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void jsonKeepsItsKeys(Release release) {
    for (Map.Entry<String, JsonNode> call : release.names().get("json").properties()) {
      JsonNode json = Cli.run((Object[]) (call.getKey() + " --json").split(" ")).json();
      assertThat(keys(json, "")).as(call.getKey()).containsAll(texts(call.getValue()));
    }
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void stepsKeepTheirWords(Release release) {
    assertThat(Scenarios.expressions()).containsAll(texts(release.names().get("steps")));
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void gamesKeepTheNamesThatRulesUse(Release release, @TempDir Path folder) {
    for (Map.Entry<String, JsonNode> game : release.names().get("games").properties()) {
      JsonNode old = game.getValue();
      String everyFact =
          texts(old.get("facts")).stream()
              .map("rule \"%1$s\" when %1$s() then end"::formatted)
              .collect(joining("\n"));
      List<Object> call = new ArrayList<>(List.of("rules", game.getKey(), "--json"));
      texts(old.get("packs")).forEach(pack -> call.addAll(List.of("--rules", pack)));
      call.addAll(List.of("--rules", Games.write(folder.resolve("facts.drl"), everyFact)));
      JsonNode now = Cli.run(call.toArray()).json();

      assertThat(now.get("rules").findValuesAsText("name")).containsAll(texts(old.get("rules")));
      assertThat(texts(now.get("phases"))).containsSubsequence(texts(old.get("phases")));
      assertThat(texts(now.get("elements"))).containsAll(texts(old.get("elements")));
      assertThat(now.get("settings").propertyStream().map(Map.Entry::getKey))
          .containsAll(texts(old.get("settings")));
    }
  }

  /** The path of every key, with a star for the items of a list. */
  private static List<String> keys(JsonNode json, String path) {
    if (json.isArray()) {
      return json.valueStream().flatMap(item -> keys(item, path + "/*").stream()).toList();
    }
    return json.propertyStream()
        .flatMap(
            field -> {
              String inner = path + "/" + field.getKey();
              return Stream.concat(Stream.of(inner), keys(field.getValue(), inner).stream());
            })
        .toList();
  }
}
