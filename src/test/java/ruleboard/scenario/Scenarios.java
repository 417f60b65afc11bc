package ruleboard.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ruleboard.cli.Cli;
import ruleboard.scenario.run.Phrasings;
import ruleboard.text.Editor;
import ruleboard.text.OutputFile;

/** Runs Gherkin that a test gives as text. */
public final class Scenarios {
  /** A course with a pit at d1, a laser along row 3, and three docks. */
  public static final String COURSE =
      """
      Given the board:
        \"""
        game: roborally
        grid: |
          . . . O
          . . . .
          . . . .
          . . . .
        flags: [c1]
        docks: [a4, b4, c4]
        lasers: [{at: a3, fires: east}]
        \"""
      """;

  private Scenarios() {}

  /** What every step can say, in every language. */
  public static List<String> expressions() {
    return Phrasings.ALL.stream().map(Phrasings.Phrasing::expression).toList();
  }

  public static Path write(Path folder, String name, String text) {
    Path file = folder.resolve(name);
    OutputFile.createFolder(file.getParent());
    Editor.save(file, text);
    return file;
  }

  public static Cli runFeature(Path folder, String feature, Object... options) {
    Path file = write(folder, "it.feature", feature);
    return Cli.run(Stream.concat(Stream.of("test", file), Stream.of(options)).toArray());
  }

  /** Runs one scenario, whose first step is on line 3. A slash between spaces ends a line. */
  public static Cli run(Path folder, String steps, Object... options) {
    return runFeature(folder, "Feature: f\nScenario: s\n" + steps.replace(" / ", "\n"), options);
  }

  public static void assertPasses(Cli run) {
    assertThat(run.out()).as(run.err()).matches("[1-9][0-9]* passed, 0 failed\\R");
    assertThat(run.status()).isZero();
  }
}
