package ruleboard.cli.design;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.scenario.export.StarterFeature;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

@Command(
    name = "feature",
    description = "Writes NAME.feature, with scenarios that pass.",
    footerHeading = "%nExamples:%n",
    footer = {"  ruleboard new feature belts", "  ruleboard new feature openings --game lines"})
final class NewFeatureCommand extends Subcommand {
  private static final String ENDING = ".feature";

  @Parameters(paramLabel = "NAME", description = "The feature's name, or a path for its file.")
  private String name;

  @Mixin private GameFlags gameFlags;

  @Option(names = "--size", paramLabel = "WxH", description = "Its board's size, such as 12x16.")
  private @Nullable String size;

  @Override
  public Integer call() {
    Path path = TextFile.path(name.replaceFirst("(?i)\\.feature$", "") + ENDING);
    String file = String.valueOf(path.getFileName());
    String title = file.substring(0, file.length() - ENDING.length()).replaceAll("\\s+", " ");
    if (title.isBlank()) {
      throw badCall("Give the feature a name, as in: ruleboard new feature belts");
    }
    String text = StarterFeature.text(title, gameFlags.game(), size, gameFlags.options());
    OutputFile.createFolder(path.resolveSibling(""));
    OutputFile.create(path, text);
    out().println("Wrote " + path);
    out().println("Next: ruleboard test " + path);
    return ExitStatus.SUCCESS;
  }
}
