package ruleboard.cli.design;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.StarterGame;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;
import ruleboard.text.Texts;

@Command(
    name = "game",
    description =
        "Writes a small game of pieces: the folder NAME with its rules, a board and a scenario.",
    footerHeading = "%nExample:%n",
    footer = "  ruleboard new game runners")
final class NewGameCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "The game's name, or a path for its folder.")
  private String name;

  @Override
  public Integer call() {
    Path folder = TextFile.path(name);
    Map<Path, String> files = new LinkedHashMap<>();
    StarterGame.files(String.valueOf(folder.getFileName()))
        .forEach((file, text) -> files.put(folder.resolveSibling(file), text));
    Stream.concat(Stream.of(folder), files.keySet().stream())
        .filter(path -> Files.exists(path, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .ifPresent(
            path -> {
              throw new BadInputException(
                  Location.of(path.toString()), "this already exists, and was left as it is");
            });
    OutputFile.createFolder(folder);
    files.forEach(
        (path, text) -> {
          OutputFile.create(path, text);
          out().println("Wrote " + path);
        });
    out()
        .printf(
            "Next: ruleboard play %s --rules %s%n",
            Texts.forShell(folder + ".yaml"), Texts.forShell(folder.toString()));
    out().printf("      ruleboard test %s%n", Texts.forShell(folder + ".feature"));
    return ExitStatus.SUCCESS;
  }
}
