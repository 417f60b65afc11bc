package ruleboard.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ruleboard.board.Board;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.seam.Kits;

class BoardSchemaTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(YamlSchema.BOARD.text());

  private static List<?> complaints(String yaml) {
    return SCHEMA.validate(yaml, InputFormat.YAML);
  }

  @Test
  void itKnowsJustTheKeysThatAreRead() throws IOException {
    assertThat(new ObjectMapper().readTree(YamlSchema.BOARD.text()).get("properties").fieldNames())
        .toIterable()
        .containsExactlyElementsOf(YamlBoardReader.KEYS);
  }

  @Test
  void everyShippedBoardAndPartPasses() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("boards"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(complaints(Files.readString(file))).isEmpty());
    }
  }

  @Test
  void everyWrittenBoardPasses() {
    Library library = new Library(RuleOptions.NONE);
    for (int seed = 0; seed < 50; seed++) {
      Board board = new RandomBoards(seed).any().build();
      assertThat(complaints(BoardWriter.write(board, library.rulebook(board)))).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name: no shape",
        "size: 257x3",
        "size: big",
        "size: 3x3\nformat: 2",
        "size: 3x3\nflag: [a1]",
        "size: 3x3\nflags: [1a]",
        "size: 3x3\nflags: [a1, a1]",
        "size: 3x3\ndocks: [a1 up]",
        "size: 3x3\nwalls: [a1]",
        "size: 3x3\nrules: [house/mine.drl]",
        "size: 3x3\nlasers: [{at: a1}]",
        "size: 3x3\nlasers: [{at: a1, fires: east, beams: 0}]",
        "size: 3x3\npushers: [{at: a1, pushes: east, registers: [6]}]",
        "size: 3x3\npushers: [{at: a1, pushes: east, registers: []}]",
        "size: 3x3\nrules: [oil]\nelements: [{type: oil}]",
        "size: 3x3\nrules: [oil]\nlegend: {slip: oil}",
        "boards: [{file: first-steps, turn: 45}]",
        "grid: .\nboards: [{file: first-steps}]"
      })
  void itRefusesWhatTheReaderRefuses(String rest) {
    assertThat(complaints("game: roborally\n" + rest)).isNotEmpty();
    assertThat(Reading.errors("game: roborally\n" + rest)).isNotEmpty();
  }

  @Test
  void thePackSchemaKnowsTheKeysThatAreReadAndTakesEveryShippedPack() throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
            .getSchema(YamlSchema.PACK.text());

    assertThat(YamlSchema.PACK.tree().get("properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    Pack.KEYS.stream(), Kits.all().stream().flatMap(kit -> kit.packKeys().stream()))
                .toList());
    assertThat(schema.validate("phases: [{name: fans, afterr: belts}]", InputFormat.YAML))
        .isNotEmpty();
    try (Stream<Path> files = Files.walk(Path.of("rules"))) {
      assertThat(files.filter(file -> file.endsWith("pack.yaml")))
          .isNotEmpty()
          .allSatisfy(
              file ->
                  assertThat(schema.validate(Files.readString(file), InputFormat.YAML)).isEmpty());
    }
  }
}
