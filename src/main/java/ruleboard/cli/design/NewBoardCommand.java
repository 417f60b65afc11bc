package ruleboard.cli.design;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.cli.analyse.Generation;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.StarterBoard;
import ruleboard.formats.YamlSchema;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

@Command(
    name = "board",
    description = "Writes NAME.yaml, a small board with comments, and a schema for your editor.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ruleboard new board mine --size 12x16",
      "  ruleboard new board six --generate --players 6 --length 8..10",
      "  ruleboard new board five --game lines --size 9x9"
    })
final class NewBoardCommand extends Subcommand {
  private static final Pattern ENDING = Pattern.compile("(?i)\\.ya?ml$");

  @Parameters(paramLabel = "NAME", description = "The board's name, or a path for its file.")
  private String name;

  @Mixin private GameFlags gameFlags;

  @Option(names = "--size", paramLabel = "WxH", description = "Width by height, such as 12x16.")
  private @Nullable String size;

  @Option(names = "--no-schema", description = "Leave out board.schema.json.")
  private boolean noSchema;

  @Option(
      names = "--generate",
      description =
          "Lay out a whole course, and tune it until it is fair and meets --length. It takes the options below.")
  private boolean generate;

  @Mixin private Generation generation;

  @Override
  public Integer call() {
    Path path = TextFile.path(ENDING.matcher(name).find() ? name : name + ".yaml");
    String title = ENDING.matcher(String.valueOf(path.getFileName())).replaceFirst("");
    if (title.isBlank()) {
      throw badCall("Give the board a name, as in: ruleboard new board mine");
    }
    StarterBoard starter = new StarterBoard(title, gameFlags.game(), gameFlags.options());
    if (!generate) {
      firstGivenOf("generation")
          .ifPresent(
              option -> {
                throw badCall(option + " goes with --generate");
              });
      write(path, starter.text(size));
      return ExitStatus.SUCCESS;
    }
    OutputFile.createFolder(path.resolveSibling(""));
    OutputFile.check(path, FileKind.NEW);
    return generation.run(
            starter, size, path, gameFlags.options(), terminal(), text -> write(path, text))
        ? ExitStatus.SUCCESS
        : ExitStatus.FAILED;
  }

  private void write(Path path, String text) {
    OutputFile.createFolder(path.resolveSibling(""));
    OutputFile.create(path, noSchema ? text : YamlSchema.BOARD.modeLine() + text);
    out().println("Wrote " + path);
    Path schema = path.resolveSibling(YamlSchema.BOARD.file());
    if (!noSchema && !Files.exists(schema, LinkOption.NOFOLLOW_LINKS)) {
      OutputFile.create(schema, YamlSchema.BOARD.text());
      out().println("Wrote " + schema + ", with which editors complete and check boards");
    }
    out().println("Next: edit it, and give it to ruleboard check, playtest, tune or studio.");
  }
}
