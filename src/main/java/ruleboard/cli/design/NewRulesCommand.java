package ruleboard.cli.design;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.StarterPack;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

@Command(
    name = "rules",
    description = "Writes the folder NAME, a rule pack with a pack.yaml and one commented rule.",
    footerHeading = "%nExamples:%n",
    footer = {"  ruleboard new rules spikes", "  ruleboard new rules prize --game lines"})
final class NewRulesCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "The pack's name, or a path for its folder.")
  private String name;

  @Mixin private GameFlags gameFlags;

  @Override
  public Integer call() {
    Path folder = TextFile.path(name.replaceFirst("(?i)\\.drl$", ""));
    String pack = String.valueOf(folder.getFileName());
    if (pack.isEmpty()) {
      throw badCall("Give the pack a name, as in: ruleboard new rules spikes");
    }
    Map<String, String> files = StarterPack.files(pack, gameFlags.game(), gameFlags.options());
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          Location.of(folder.toString()), "this already exists, and was left as it is");
    }
    OutputFile.createFolder(folder);
    files.forEach(
        (file, text) -> {
          OutputFile.create(folder.resolve(file), text);
          out().println("Wrote " + folder.resolve(file));
        });
    out().println("Next: add this to a board, and play it with --rules " + folder + " --explain");
    out().println("  elements: [{type: " + pack + ", at: b2}]");
    return ExitStatus.SUCCESS;
  }
}
