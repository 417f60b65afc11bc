package ruleboard.lsp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.Position;
import ruleboard.scenario.Scenarios;

/**
 * How soon the launcher's server answers, with RoboRally and its options. It reports, and judges
 * nothing.
 */
public final class EditorBenchmark {
  private static final int EDITS = 500;
  private static final int WARMING = 20;

  private EditorBenchmark() {}

  public static void main(String[] args) throws Exception {
    Path root = Fan.saveIn(Files.createTempDirectory("editor"));
    Scenarios.write(root, "fan/pack.yaml", Fan.text("pack.yaml") + "needs: [options]\n");
    String board =
        Files.readString(Path.of("boards/foundry-run.yaml"))
                .replaceFirst("(?m)^rules:.*\n", "")
                .replace("file: ", "file: " + Path.of("boards").toAbsolutePath() + "/")
            + "rules: [fan]\n";
    String feature = Files.readString(Path.of("features/en/roborally/option-weapons.feature"));
    Map<String, List<Long>> times = new LinkedHashMap<>();
    try (Client editor =
        new Client(List.of(Path.of("ruleboard").toAbsolutePath().toString(), "lsp"), root, true)) {
      for (int edit = -WARMING; edit < EDITS; edit++) {
        String word = "slip" + (edit + WARMING);
        BiConsumer<String, Long> note =
            edit < 0
                ? (what, start) -> {}
                : (what, start) ->
                    times
                        .computeIfAbsent(what, unused -> new ArrayList<>())
                        .add((System.nanoTime() - start) / 1_000_000);
        long start = System.nanoTime();
        // A rule that compiles, with a warning that tells this edit from the others.
        Position at =
            editor.type(
                "fan/fan.drl",
                Fan.text("fan.drl").replace("at.has( \"fan\"", "at.ha‸s( \"" + word + "\""));
        editor.completions("fan/fan.drl", at);
        note.accept("completion", start);
        long asked = System.nanoTime();
        editor.hover("fan/fan.drl", at);
        note.accept("hover", asked);
        editor.problem("fan/fan.drl", word);
        note.accept("a rule's problems", start);
        start = System.nanoTime();
        editor.type("big.yaml", board + word + ": 1\n");
        editor.problem("big.yaml", word);
        note.accept("a board's problems", start);
        start = System.nanoTime();
        editor.type("big.feature", feature + "    And the rule \"" + word + "\" has fired\n");
        editor.problem("big.feature", word);
        note.accept("a feature's problems", start);
        if (edit >= 0 && (edit + 1) % 100 == 0) {
          System.out.printf(
              "after %d edits: %d MB resident%n", edit + 1, residentMegabytes(editor.process));
        }
      }
    }
    times.forEach(
        (what, all) -> {
          Collections.sort(all);
          System.out.printf(
              "%s: median %d ms, 95%% within %d ms%n",
              what, all.get(all.size() / 2), all.get(all.size() * 95 / 100));
        });
  }

  /** Of the server and its child together, on Linux. */
  private static long residentMegabytes(Process server) throws IOException {
    long kilobytes = 0;
    for (ProcessHandle each :
        Stream.concat(Stream.of(server.toHandle()), server.descendants()).toList()) {
      kilobytes +=
          Long.parseLong(
              StringUtils.substringBetween(
                      Files.readString(Path.of("/proc/" + each.pid() + "/status")), "VmRSS:", "kB")
                  .strip());
    }
    return kilobytes / 1024;
  }
}
