package ruleboard.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false, \\n",
    "UTF-8, true, \\r\\n",
    "UTF-8, false, \\r",
    "UTF-16LE, true, \\r\\n"
  })
  void rewritingKeepsTheEncodingAndTheLineEnds(Charset charset, boolean marked, String lineEnd)
      throws IOException {
    String mark = marked ? "\uFEFF" : "";
    String end = lineEnd.translateEscapes();
    Path path = Files.writeString(folder.resolve("b.yaml"), mark + "old" + end, charset);

    TextFile.rewrite(path, "blå\nnew\n");

    assertThat(path).hasBinaryContent((mark + "blå" + end + "new" + end).getBytes(charset));
  }

  @Test
  void writingGoesThroughALinkAndLeavesNoOtherFile() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    TextFile.write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "link");
  }

  @Test
  void creatingNeverOverwrites() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");

    assertThatThrownBy(() -> TextFile.create(file, "new")).hasMessageContaining("already exists");
    assertThat(file).hasContent("old");
  }
}
