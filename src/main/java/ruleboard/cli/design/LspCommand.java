package ruleboard.cli.design;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.lsp.Server;

@Command(
    name = "lsp",
    description = "Serves an editor, as a language server on standard input and output.")
public final class LspCommand extends Subcommand {
  @Option(names = "--stdio", hidden = true, description = "Some editors add this.")
  @SuppressWarnings("UnusedVariable")
  private boolean stdio;

  @Mixin private RuleFlags rules;

  @Override
  public Integer call() {
    return Server.serve(
            System.in, new FileOutputStream(FileDescriptor.out), rules.options(), rootClass())
        ? ExitStatus.SUCCESS
        : ExitStatus.FAILED;
  }
}
