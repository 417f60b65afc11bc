package ruleboard.cli.design;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.FullCheck;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Supervisor;
import ruleboard.pack.RuleOptions;
import ruleboard.text.Words;

@Command(
    name = "check",
    description =
        "Checks boards, rules and packs, and finds how soon each dock of a course can finish.",
    footer = {
      "%nErrors give the exit status 1, and warnings 0. Checking a .drl compiles and runs it.",
      "%nExamples:",
      "  ruleboard check mine.yaml",
      "  ruleboard check house/ mine.yaml"
    })
public final class CheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A board, a .drl file, or a folder of packs and boards.")
  private List<String> files;

  @Option(
      names = "--game",
      paramLabel = "GAME",
      description = "The game that a pack is for (default: the one that it fits).")
  private @Nullable String game;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Stop a course's search after this many trials (default: ${DEFAULT-VALUE}).")
  private int limit = BoardCheck.MOST_TRIALS;

  @Option(names = "--json", description = "Print the findings as one JSON object.")
  private boolean json;

  @Mixin private RuleFlags rules;

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final List<BoardCheck.Result> courses = new ArrayList<>();
  private boolean unreadable;

  @Override
  public Integer call() {
    if (limit < 1) {
      throw badCall("--limit must be 1 or more, not " + limit);
    }
    CheckTargets targets = new CheckTargets(files);
    PackCheck packs = new PackCheck(rules.options(), game);
    targets.packs().forEach(pack -> check(pack.toString(), () -> packs.check(pack)));
    targets
        .boards()
        .forEach(
            board ->
                check(board, () -> checkBoard(board, targets.optionsFor(board, rules.options()))));
    if (json) {
      Map<String, Object> findings = new LinkedHashMap<>();
      findings.put("errors", asJson(Problem.Severity.ERROR));
      findings.put("warnings", asJson(Problem.Severity.WARNING));
      findings.put("notes", asJson(Problem.Severity.NOTE));
      if (courses.size() == 1) {
        findings.put(
            "fewestRegisters",
            courses.get(0).fewestRegisters().orElseThrow().stream()
                .map(fewest -> fewest.isPresent() ? fewest.getAsInt() : null)
                .toList());
        findings.put("decided", courses.get(0).decided());
      }
      printJson(findings);
    }
    if (unreadable) {
      return ExitStatus.BAD_INPUT;
    }
    return problems.stream().anyMatch(Problem::isError) ? ExitStatus.FAILED : ExitStatus.SUCCESS;
  }

  private void check(String name, Supplier<List<Problem>> check) {
    int coursesBefore = courses.size();
    List<Problem> found;
    try {
      found = Supervisor.call(check);
    } catch (BadInputException bad) {
      found = bad.problems();
      // An error in an option is a bad call, and says nothing of the file.
      unreadable |=
          bad instanceof UnreadableFileException
              || found.stream().anyMatch(problem -> problem.location().file().startsWith("--"));
    }
    found.stream().filter(problems::add).forEach(problem -> err().println(problem.withExcerpt()));
    if (!json) {
      out().println(name + ": " + tally(found));
      courses.subList(coursesBefore, courses.size()).forEach(this::printFewest);
    }
  }

  private List<Problem> checkBoard(String board, RuleOptions options) {
    BoardFile file = Boards.read(board, options);
    FullCheck check = FullCheck.of(file, Game.of(file), options, limit);
    check.proven().filter(proven -> proven.fewestRegisters().isPresent()).ifPresent(courses::add);
    return Stream.concat(file.warnings().stream(), check.problems().stream()).toList();
  }

  private void printFewest(BoardCheck.Result course) {
    List<OptionalInt> figures = course.fewestRegisters().orElseThrow();
    String missing = course.decided() ? "never" : "not decided";
    if (!figures.isEmpty()) {
      out()
          .println(
              figures.stream()
                  .map(fewest -> fewest.isPresent() ? Integer.toString(fewest.getAsInt()) : missing)
                  .collect(joining(", ", "  fewest registers to finish, by dock: ", "")));
    }
  }

  private static String tally(List<Problem> found) {
    long errors = found.stream().filter(Problem::isError).count();
    long warnings =
        found.stream().filter(problem -> problem.severity() == Problem.Severity.WARNING).count();
    return (errors == 0 ? "ok" : Words.count(errors, "error"))
        + (warnings == 0 ? "" : ", " + Words.count(warnings, "warning"));
  }

  private List<Finding> asJson(Problem.Severity severity) {
    return problems.stream()
        .filter(problem -> problem.severity() == severity)
        .map(
            problem ->
                new Finding(
                    problem.location().file(),
                    problem.location().line(),
                    problem.location().column(),
                    problem.message()))
        .toList();
  }

  record Finding(String file, int line, int column, String message) {}
}
