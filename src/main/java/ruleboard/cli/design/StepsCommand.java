package ruleboard.cli.design;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.scenario.run.StepList;

@Command(
    name = "steps",
    description = "Lists the steps that scenarios can use, each with an example.")
public final class StepsCommand extends Subcommand {
  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "en (the default), no, da or zh-CN.")
  private String language = "en";

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Parameters(
      paramLabel = "FOLDER",
      arity = "0..1",
      description =
          "Also list your own steps for the features there (default: the folder features, or else this one).")
  private Path folder = Path.of(Files.isDirectory(Path.of("features")) ? "features" : "");

  @Override
  public Integer call() {
    if (!Files.isDirectory(folder)) {
      throw badCall("There is no folder " + folder + ".");
    }
    String wanted =
        language.toLowerCase(Locale.ROOT).replaceFirst("[-_].*", "").replaceFirst("^nb$", "no");
    String code =
        StepList.languages().stream()
            .filter(known -> known.replaceFirst("-.*", "").equals(wanted))
            .findFirst()
            .orElseThrow(
                () ->
                    badCall(
                        "There are no steps in \"%s\"; choose one of %s."
                            .formatted(language, String.join(", ", StepList.languages()))));
    if (json) {
      printJson(Map.of("steps", StepList.asJson(code, folder)));
    } else {
      out().print(StepList.list(code) + StepList.own(folder));
    }
    return ExitStatus.SUCCESS;
  }
}
