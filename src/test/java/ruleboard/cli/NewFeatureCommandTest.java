package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewFeatureCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--game roborally",
        "--game lines",
        "--game othello",
        "--size 6x9",
        "--game lines --size 4x5"
      })
  void aNewFeaturePasses(String options) {
    Path file = folder.resolve("new/mine.feature");
    Object[] call =
        Stream.concat(
                Stream.of("new", "feature", folder.resolve("new/mine")),
                Stream.of(options.split(" ")))
            .toArray();
    assertThat(Cli.run(call).status()).isZero();
    assertThat(file).content().contains("Feature: mine", "Then ");
    assertThat(Cli.run("test", file).out()).matches("[13] passed, 0 failed\\R");
  }

  @Test
  void itNeverOverwrites() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.feature"), "mine");
    assertThat(Cli.run("new", "feature", file).status()).isEqualTo(2);
    assertThat(file).hasContent("mine");
  }
}
