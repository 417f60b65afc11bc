package ruleboard.cli.design;

import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Supervisor;
import ruleboard.print.Paper;
import ruleboard.print.Printout;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

@Command(
    name = "print",
    description =
        "Writes a PDF to play with: the rule sheet, the board at its real size, tokens and cards.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ruleboard print crossfire -o crossfire.pdf",
      "  ruleboard print mine.yaml -o mine.pdf --paper letter --square 25"
    })
public final class PrintCommand extends Subcommand {
  private static final FileKind PDF = FileKind.of("PDF that print wrote", Printout::isOwn);

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String board;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "Write it to FILE.pdf.")
  private Path output = Path.of("");

  @Option(names = "--paper", paramLabel = "SIZE", description = "a4 (the default) or letter.")
  private Paper paper = Paper.A4;

  @Option(
      names = "--square",
      paramLabel = "MM",
      description =
          "The side of a square, in millimetres (default: " + Printout.USUAL_SQUARE + ").")
  private double square = Printout.USUAL_SQUARE;

  @Mixin private RuleFlags rules;

  @Override
  public Integer call() {
    if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
      throw badCall("print writes a PDF, so the file's name must end in .pdf");
    }
    Game game = load(Boards.read(board, rules.options()));
    try (OutputFile file = OutputFile.open(output, PDF)) {
      Printout printout = Supervisor.call(() -> Printout.of(game, paper, square));
      file.write(printout.pdf().array());
      out().println("Wrote " + output + ". Print it at 100%, and not to fit the page.");
      printout.contents().forEach(line -> out().println("  " + line));
    }
    return ExitStatus.SUCCESS;
  }
}
