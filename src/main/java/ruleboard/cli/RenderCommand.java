package ruleboard.cli;

import picocli.CommandLine.Command;

@Command(name = "render")
final class RenderCommand extends Subcommand {
  @Override
  public Integer call() {
    throw badCall("not built yet");
  }
}
