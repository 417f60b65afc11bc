package ruleboard.cli.design;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.formats.MisplacedException;
import ruleboard.game.Scene;
import ruleboard.pack.ElementType;
import ruleboard.pack.HouseRules;
import ruleboard.pack.Rulebook;
import ruleboard.picture.SvgPicture;
import ruleboard.picture.TextPicture;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;

@Command(
    name = "render",
    description = "Draws a board: as text, or as an SVG.",
    footerHeading = "%nExamples:%n",
    footer = {"  ruleboard render first-steps", "  ruleboard render mine.yaml -o mine.svg"})
public final class RenderCommand extends Subcommand {
  private static final FileKind SVG =
      FileKind.beginning(
          "picture that render drew", "<svg xmlns=[^>]* role=\"img\" aria-label=[^>]*>\\s*<title>");

  /**
   * A name, a description, an empty line and the columns' letters, if any. A board has keys
   * instead.
   */
  private static final FileKind TEXT =
      FileKind.beginning(
          "picture that render drew",
          "(?!(.*\n)?game:).*?\n\n( +a( +[a-z]+)*+ *|" + TextPicture.NO_BOARD + ")\n");

  @Parameters(paramLabel = "BOARD", description = "A board file, or a shipped board's name.")
  private String boardName;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the picture to FILE.svg, or the text to FILE.txt.")
  private @Nullable Path output;

  @Mixin private RuleFlags ruleFlags;

  @Override
  public Integer call() {
    if (output != null && !endsIn(".svg") && !endsIn(".txt")) {
      throw new BadInputException(
          Location.of(output.toString()),
          "render writes SVG or text, so the file's name must end in .svg or .txt");
    }
    try {
      BoardFile file = Boards.read(boardName, ruleFlags.options());

      draw(file.board(), file.rulebook(), file.warnings());
    } catch (MisplacedException misplaced) {
      // The picture is how one finds such an error.
      draw(misplaced.board(), misplaced.rulebook(), misplaced.problems());
    }
    return ExitStatus.SUCCESS;
  }

  private void draw(Board board, Rulebook rulebook, List<Problem> problems) {
    problems.forEach(problem -> err().println(problem.withExcerpt()));
    Map<String, ElementType> elements = rulebook.elements();
    Scene scene = Scene.of(board, rulebook);
    String picture =
        endsIn(".svg")
            ? SvgPicture.of(board, rulebook).with(scene).sheet(HouseRules.of(rulebook))
            : TextPicture.sheet(board, elements, scene);
    if (output == null) {
      out().print(picture);
    } else {
      OutputFile.write(output, endsIn(".svg") ? SVG : TEXT, picture);
      out().println("Wrote " + output);
    }
  }

  private boolean endsIn(String ending) {
    return output != null && output.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
