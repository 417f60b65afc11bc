package ruleboard.cli;

import picocli.CommandLine.Command;

@Command(name = "steps", hidden = true)
final class StepsCommand extends Subcommand {
  @Override
  public Integer call() {
    throw badCall("steps is not built yet");
  }
}
