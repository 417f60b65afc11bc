package ruleboard.cli.design;

import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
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

  @Override
  public Integer call() {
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
    out().print(StepList.list(code));
    return ExitStatus.SUCCESS;
  }
}
