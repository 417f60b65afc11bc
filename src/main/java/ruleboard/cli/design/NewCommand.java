package ruleboard.cli.design;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import ruleboard.cli.common.Subcommand;

@Command(
    name = "new",
    description = "Writes a small working file to start from. It never overwrites.",
    subcommands = {
      NewBoardCommand.class,
      NewGameCommand.class,
      NewRulesCommand.class,
      NewFeatureCommand.class,
      NewSchemaCommand.class
    })
public final class NewCommand extends Subcommand {
  @CommandLine.Spec private CommandLine.Model.CommandSpec command;

  @Override
  public Integer call() {
    throw badCall("Say what to write: " + String.join(", ", command.subcommands().keySet()) + ".");
  }
}
