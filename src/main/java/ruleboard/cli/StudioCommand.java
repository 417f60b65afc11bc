package ruleboard.cli;

import picocli.CommandLine.Command;

@Command(name = "studio", hidden = true)
final class StudioCommand extends Subcommand {
  @Override
  public Integer call() {
    throw badCall("studio is not built yet");
  }
}
