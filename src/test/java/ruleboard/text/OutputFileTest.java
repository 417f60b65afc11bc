package ruleboard.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFileTest {
  private static final FileKind NOTE = FileKind.beginning("note", "old|new");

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

    OutputFile.edit(path, "old\n", "blå\nnew\n");

    assertThat(path).hasBinaryContent((mark + "blå" + end + "new" + end).getBytes(charset));
  }

  @Test
  void writingGoesThroughALinkAndLeavesNoOtherFile() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    OutputFile.write(link, NOTE, "new");

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "link");
  }

  @Test
  void creatingNeverOverwrites() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");

    assertThatThrownBy(() -> OutputFile.create(file, "new")).hasMessageContaining("already exists");
    assertThat(file).hasContent("old");
  }

  @Test
  void creatingFollowsNoLink() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("elsewhere"));

    assertThatThrownBy(() -> OutputFile.create(link, "new")).hasMessageContaining("already exists");
    assertThat(folder.toFile().list()).containsExactly("link");
  }

  @Test
  void aFileOfAnotherKindIsLeftAloneEvenIfItIsNoText() throws IOException {
    byte[] picture = {(byte) 0x89, 'P', 'N', 'G', 0};
    Path file = Files.write(folder.resolve("file"), picture);

    assertThatThrownBy(() -> OutputFile.write(file, NOTE, "new"))
        .hasMessageContaining("is no note");
    assertThat(file).hasBinaryContent(picture);
  }

  @Test
  void anEditReplacesOnlyTheTextThatItWasMadeFrom() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "theirs");

    assertThatThrownBy(() -> OutputFile.edit(file, "old", "new"))
        .hasMessageContaining("has changed");
    assertThat(file).hasContent("theirs");
  }

  @Test
  void aFileHasOneWriterUnderAnyName() throws IOException {
    Path file = folder.resolve("file");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    try (OutputFile first = OutputFile.open(file, NOTE)) {
      assertThatThrownBy(() -> OutputFile.write(file, NOTE, "new"))
          .hasMessageContaining("another run");
      first.write("old");
      assertThatThrownBy(() -> OutputFile.write(link, NOTE, "new"))
          .hasMessageContaining("another run");
    }
    OutputFile.write(link, NOTE, "new");

    assertThat(file).hasContent("new");
  }

  @Test
  void aFileThatWasNeverWrittenIsNotLeftBehind() {
    OutputFile.check(folder.resolve("file"), NOTE);

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theNextWriterClearsAwayTheDraftOfOneThatWasKilled() throws IOException {
    Files.writeString(
        folder.resolve(".ruleboard-" + UUID.nameUUIDFromBytes("file".getBytes(UTF_8)) + ".tmp"),
        "ne");

    OutputFile.write(folder.resolve("file"), NOTE, "new");

    assertThat(folder.toFile().list()).containsExactly("file");
  }

  @Test
  void aSecretIsForItsOwnerAloneAndAnyOtherFileKeepsItsPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));

    OutputFile.write(file, NOTE, "new");
    assertThat(permissionsOf(file)).isEqualTo("rw-rw-r--");
    OutputFile.write(file, NOTE.asSecret(), "new");
    assertThat(permissionsOf(file)).isEqualTo("rw-------");
    try (OutputFile fresh = OutputFile.open(folder.resolve("fresh"), NOTE.asSecret())) {
      assertThat(permissionsOf(fresh.path())).isEqualTo("rw-------");
    }
  }

  private static String permissionsOf(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }
}
