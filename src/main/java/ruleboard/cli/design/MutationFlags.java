package ruleboard.cli.design;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.cli.common.Terminal;
import ruleboard.pack.RuleOptions;
import ruleboard.scenario.mutation.Mutation;
import ruleboard.scenario.mutation.MutationReport;
import ruleboard.scenario.run.TestRun;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.Texts;

/** The options of {@code test} that change the rules, one small mistake at a time. */
final class MutationFlags {
  @Option(
      names = "--mutate",
      paramLabel = "PATH",
      description =
          "Make small mistakes in this .drl file or pack, and list those that no scenario catches. Repeatable.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--suggest",
      paramLabel = "FILE",
      description = "With --mutate: write scenarios that catch survivors to this new file.")
  private @Nullable Path suggest;

  /**
   * Refuses at once what would fail after the long work, and gives that work if it is asked for.
   */
  Optional<Mutation> prepare(TestRun run, RuleOptions options) {
    if (suggest != null && paths.isEmpty()) {
      throw new BadInputException(
          Location.of("--suggest"), "say with --mutate which rules to change");
    }
    Optional<Mutation> mutation =
        paths.isEmpty() ? Optional.empty() : Optional.of(new Mutation(paths, run, options));
    if (suggest != null) {
      OutputFile.createFolder(suggest.resolveSibling(""));
      OutputFile.check(suggest, FileKind.NEW);
    }
    return mutation;
  }

  MutationReport run(Mutation mutation, Terminal terminal) {
    try (mutation) {
      MutationReport report =
          mutation.run(
              suggest,
              (tried, all) ->
                  showProgress(terminal, "%d of %d changes tried".formatted(tried, all)));
      showProgress(terminal, "");
      Path file = suggest;
      if (file != null) {
        report.suggestions().ifPresent(feature -> OutputFile.create(file, feature));
        terminal
            .err()
            .println(
                report.suggestions().isPresent()
                    ? "Wrote " + file
                    : "There is nothing to suggest, so no file is written.");
      }
      return report;
    }
  }

  private static void showProgress(Terminal terminal, String words) {
    if (terminal.interactive()) {
      terminal.rawErr().append('\r').append(Texts.padded(words, 40)).append('\r').flush();
    }
  }
}
