package ruleboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

class ImportCommandTest {
  private static final String MAP =
      "<map width='2' height='1'><layer><data encoding='csv'>55,48</data></layer></map>";

  @TempDir Path folder;
  private Path course;
  private Path output;

  @BeforeEach
  void saveCourse() throws IOException {
    course = Files.writeString(folder.resolve("old.txt"), "2 1\n17;1 23;7\n0 2;3\n");
    output = folder.resolve("new.yaml");
  }

  @Test
  void theYamlGoesToStandardOutputAndWarningsToStandardError() {
    Cli run = Cli.run("import", course);

    assertThat(run.status()).isZero();
    assertThat(run.out()).startsWith("game: roborally\nname: old\n").endsWith("docks: [b1 west]\n");
    assertThat(run.err()).startsWith(course + ":3:3: warning: ");
  }

  @Test
  void theWrittenFileIsTheSameBoard() {
    assertThat(Cli.run("import", course, "-o", output).status()).isZero();

    assertThat(Boards.read(output.toString(), RuleOptions.NONE).board())
        .isEqualTo(Boards.read(course.toString(), RuleOptions.NONE).board());
  }

  @Test
  void onlyForceOverwritesAndNeverTheInput() throws IOException {
    Files.writeString(output, "game: lines");

    Cli refused = Cli.run("import", course, "-o", output);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("--force");
    assertThat(output).hasContent("game: lines");

    assertThat(Cli.run("import", course, "-o", output, "--force").status()).isZero();
    assertThat(output).content().startsWith("game: roborally");

    assertThat(Cli.run("import", course, "-o", course, "--force").status()).isEqualTo(2);
    assertThat(course).content().startsWith("2 1");
  }

  @Test
  void aMapWithAStrangeTileImportsOnlyWithATable() throws IOException {
    Path map = Files.writeString(folder.resolve("map.tmx"), MAP);
    Path tiles = Files.writeString(folder.resolve("tiles.yaml"), "48: dock 1 west\n");

    assertThat(Cli.run("import", map, "-o", output).err()).contains("unknown tile 48 at b1");
    assertThat(output).doesNotExist();
    assertThat(Cli.run("import", map, "--tiles", tiles).out()).contains("docks: [b1 west]");
    assertThat(Cli.run("import", course, "--tiles", tiles).err())
        .contains("--tiles is for Tiled maps");
  }
}
