package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
  @TempDir Path folder;

  @Test
  void theEndingOfTheOutputChoosesTextOrSvg() {
    Path text = folder.resolve("a.txt");
    Path svg = folder.resolve("a.SVG");

    Cli.run("render", "first-steps", "-o", text);
    Cli.run("render", "first-steps", "-o", svg);

    assertThat(text)
        .content(StandardCharsets.UTF_8)
        .contains("First steps")
        .isEqualTo(Cli.run("render", "first-steps").out());
    assertThat(svg).content().contains("<svg", "First steps");
    assertThat(Cli.run("render", "first-steps", "-o", folder.resolve("a.png")).status())
        .isEqualTo(2);
  }

  @Test
  void aPictureNeverReplacesItsBoard() throws IOException {
    Path course = Files.writeString(folder.resolve("old.txt"), "1 1\n1;1\n0\n");

    assertThat(Cli.run("render", course, "-o", course).err()).contains("would be lost");
    assertThat(course).hasContent("1 1\n1;1\n0\n");
  }
}
