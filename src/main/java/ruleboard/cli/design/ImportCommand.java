package ruleboard.cli.design;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

@Command(
    name = "import",
    description = "Writes a Tiled map, a tile-grid text or a joined course as one YAML board.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ruleboard import factory.tmx -o factory.yaml",
      "  ruleboard import factory.tmx --tiles my-tiles.yaml -o factory.yaml --force"
    })
public final class ImportCommand extends Subcommand {
  private static final FileKind BOARD = FileKind.beginning("board", "(.*\n)?(?i:game) *:");
  private static final FileKind UNFORCED =
      new FileKind(text -> false, "this file already exists; --force replaces a board", false);

  @Parameters(
      paramLabel = "FILE",
      description = "A .tmx or .tmj map, a .txt course, or any other board.")
  private String input;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.yaml",
      description = "Write the board to this file, and not to standard output.")
  private @Nullable Path output;

  @Option(names = "--force", description = "Replace a board in the output file.")
  private boolean force;

  @Option(
      names = "--tiles",
      paramLabel = "FILE",
      description =
          "What a map's tile numbers mean where they differ from the usual sheet: a YAML file"
              + " with lines such as \"48: wall north\" or \"101-103: ignore\".")
  private @Nullable Path tiles;

  @Mixin private RuleFlags ruleFlags;

  @Override
  public Integer call() {
    RuleOptions options = ruleFlags.options();
    BoardFile file = Boards.readWithTiles(input, tiles, options);
    if (tiles != null && !file.files().contains(tiles.toAbsolutePath())) {
      throw badCall("--tiles is for Tiled maps, and " + input + " is none.");
    }
    file.warnings().forEach(warning -> err().println(warning.withExcerpt()));
    if (file.kind() == BoardFile.Kind.TILED) {
      err()
          .println(
              Problem.note(
                  Location.of(file.file()),
                  "tiles are read by the table of the usual 136-tile sheet%s. In that table 54 is the clockwise gear, 53 the other, and a dock faces north unless its tile is turned. To change any, give --tiles a file with lines such as \"53: gear clockwise\" or \"121: dock 1 east\""
                      .formatted(tiles == null ? "" : ", with " + tiles + " laid over it")));
    }
    String yaml = BoardWriter.write(file.board(), file.rulebook());
    if (yaml.getBytes(StandardCharsets.UTF_8).length > TextFile.MAX_BYTES) {
      throw new BadInputException(
          Location.of(file.file()), "as YAML this board is too large to read: the limit is 1 MiB");
    }
    if (output == null) {
      out().print(yaml);
    } else {
      save(output, yaml, file);
      out().println("Wrote " + output);
    }
    return ExitStatus.SUCCESS;
  }

  private void save(Path path, String yaml, BoardFile file) {
    Location place = Location.of(path.toString());
    if (path.toString().toLowerCase(Locale.ROOT).matches(".*\\.tm[xj]")) {
      throw new BadInputException(place, "import writes YAML, so give a name that ends in .yaml");
    }
    if (file.files().stream().anyMatch(input -> isSameFile(input, path))) {
      throw new BadInputException(place, "this is the board's own file; choose another name");
    }
    OutputFile.write(path, force ? BOARD : UNFORCED, yaml);
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }
}
