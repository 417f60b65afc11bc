package ruleboard.cli.design;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardSchema;
import ruleboard.text.OutputFile;

@Command(
    name = "schema",
    description = "Writes the JSON Schema with which editors complete and check boards.")
final class NewSchemaCommand extends Subcommand {
  @Parameters(
      paramLabel = "FOLDER",
      defaultValue = "",
      description = "Where your boards are (default: here).")
  private Path folder;

  @Override
  public Integer call() {
    Path path = folder.resolve(BoardSchema.FILE);
    OutputFile.create(path, BoardSchema.text());
    out().println("Wrote " + path + ". Make this the first line of each board beside it:");
    out().print(BoardSchema.MODE_LINE);
    return ExitStatus.SUCCESS;
  }
}
