package ruleboard.cli.design;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.YamlSchema;
import ruleboard.text.OutputFile;

@Command(
    name = "schema",
    description =
        "Writes the JSON Schemas with which editors complete and check boards and pack.yaml.")
final class NewSchemaCommand extends Subcommand {
  @Parameters(
      paramLabel = "FOLDER",
      defaultValue = "",
      description = "Where your boards are (default: here).")
  private Path folder;

  @Override
  public Integer call() {
    List<YamlSchema> missing =
        Stream.of(YamlSchema.values())
            .filter(schema -> !Files.exists(folder.resolve(schema.file())))
            .toList();
    for (YamlSchema schema : missing.isEmpty() ? List.of(YamlSchema.BOARD) : missing) {
      Path path = folder.resolve(schema.file());
      OutputFile.create(path, schema.text());
      out()
          .println(
              "Wrote "
                  + path
                  + ". Make this the first line of each "
                  + (schema == YamlSchema.BOARD ? "board" : "pack.yaml")
                  + " beside it:");
      out().print(schema.modeLine());
    }
    return ExitStatus.SUCCESS;
  }
}
