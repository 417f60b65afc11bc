package ruleboard.cli.design;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.Boards;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.studio.http.Studio;

/** {@code ruleboard studio}. */
@Command(
    name = "studio",
    description = "Serves a page on which to paint, play, understand and playtest a board.")
public final class StudioCommand extends Subcommand {
  private static final int HIGHEST_PORT = 65_535;

  @Parameters(
      paramLabel = "BOARD",
      arity = "0..1",
      defaultValue = "first-steps",
      description = "A board file, or a shipped board's name (default: ${DEFAULT-VALUE}).")
  private String board;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Listen on this port of 127.0.0.1 (default: any free one).")
  private int port;

  @Mixin private RuleFlags rules;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > HIGHEST_PORT) {
      throw badCall("--port must be from 0 to " + HIGHEST_PORT + ", not " + port);
    }
    refuseUnaskedPacks();
    try (Studio studio = Studio.start(board, rules.options(), port)) {
      out().println("The studio is open at " + studio.address());
      out().println("Open that address in a browser. Ctrl-C closes the studio.");
      terminal().checkOutput();
      studio.join();
    }
    return ExitStatus.SUCCESS;
  }

  /** The studio shows any other fault of a board, and waits for it to be mended. */
  private void refuseUnaskedPacks() {
    try {
      Boards.read(board, rules.options());
    } catch (BadInputException bad) {
      if (bad instanceof UnaskedPacksException) {
        throw bad;
      }
    }
  }
}
