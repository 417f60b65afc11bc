package ruleboard.cli;

import picocli.CommandLine.Command;

@Command(name = "import")
final class ImportCommand extends Subcommand {
  @Override
  public Integer call() {
    throw badCall("not built yet");
  }
}
