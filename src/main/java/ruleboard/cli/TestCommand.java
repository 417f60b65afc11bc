package ruleboard.cli;

import picocli.CommandLine.Command;

@Command(name = "test", hidden = true)
final class TestCommand extends Subcommand {
  @Override
  public Integer call() {
    throw badCall("test is not built yet");
  }
}
