package ruleboard.cli.design;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.analysis.check.FullCheck;
import ruleboard.analysis.check.PackCheck;
import ruleboard.analysis.check.PackHome;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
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
import ruleboard.pack.UnaskedPacksException;
import ruleboard.scenario.run.FeatureReader;
import ruleboard.text.FileWatch;
import ruleboard.text.TextFile;
import ruleboard.text.Words;

@Command(
    name = "check",
    description =
        "Checks boards, rules, packs and features, and finds how soon each dock of a course can finish.",
    footer = {
      "%nErrors give the exit status 1, and warnings 0. Checking a .drl compiles and runs it.",
      "%nExamples:",
      "  ruleboard check mine.yaml",
      "  ruleboard check house/ mine.yaml"
    })
public final class CheckCommand extends Subcommand {
  private static final int MILLISECONDS_BETWEEN_LOOKS = 250;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A board, a .drl file, a feature, or a folder of them.")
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

  @Option(names = "--watch", description = "Check again at each change, until Ctrl-C.")
  private boolean watch;

  @Mixin private RuleFlags rules;

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final List<BoardCheck.Result> courses = new ArrayList<>();
  private final Set<Path> read = new HashSet<>();
  private boolean unreadable;

  @Override
  public Integer call() throws InterruptedException {
    if (limit < 1) {
      throw badCall("--limit must be 1 or more, not " + limit);
    }
    return watch ? watch() : checkAll();
  }

  private int watch() throws InterruptedException {
    Stream.concat(files.stream(), rules.options().packs().stream())
        .map(TextFile::path)
        .forEach(read::add);
    FileWatch changes = new FileWatch();
    while (!Supervisor.hasLostThread()) {
      if (changes.hasChanged(read)) {
        problems.clear();
        courses.clear();
        unreadable = false;
        int known = read.size();
        try {
          checkAll();
        } catch (UnaskedPacksException toBeAsked) {
          throw toBeAsked;
        } catch (BadInputException bad) {
          bad.problems().forEach(err()::println);
        }
        if (read.size() > known) {
          changes.hasChanged(read);
        }
        terminal().checkOutput();
        err().println("Waiting for a change; Ctrl-C ends.");
      }
      Thread.sleep(MILLISECONDS_BETWEEN_LOOKS);
    }
    return ExitStatus.BAD_INPUT;
  }

  private int checkAll() {
    CheckTargets targets = new CheckTargets(files);
    BiConsumer<Object, Function<RuleOptions, List<Problem>>> each =
        (name, work) ->
            check(
                name.toString(),
                () -> UnaskedPacksException.allowing(targets::holds, rules.options(), work));
    Optional<Path> beside = targets.onlyGame();
    targets.packs().forEach(pack -> each.accept(pack, options -> checkPack(pack, options, beside)));
    targets.boards().forEach(board -> each.accept(board, options -> checkBoard(board, options)));
    targets
        .features()
        .forEach(
            feature -> each.accept(feature, options -> new FeatureReader(options).check(feature)));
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
      if (bad instanceof UnaskedPacksException && terminal().interactive()) {
        throw bad;
      }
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

  private List<Problem> checkPack(Path pack, RuleOptions options, Optional<Path> beside) {
    read.add(pack);
    List<PackHome> homes = PackHome.of(pack, options, game);
    boolean isGuessed = homes.stream().anyMatch(PackHome::isGuessed);
    PackCheck check =
        PackCheck.of(
            isGuessed && beside.isPresent()
                ? Stream.concat(
                        PackHome.of(pack, options.withPack(beside.get() + "/"), null).stream(),
                        homes.stream())
                    .toList()
                : homes);
    if (!isGuessed || check.problems().stream().noneMatch(Problem::isError)) {
      return check.problems();
    }
    Problem guess =
        Problem.note(
            Location.of(pack.toString()),
            "it was checked as a pack for %s; --game names another game, and --rules one of your own"
                .formatted(check.game()));
    return Stream.concat(check.problems().stream(), Stream.of(guess)).toList();
  }

  private List<Problem> checkBoard(String board, RuleOptions options) {
    BoardFile file = Boards.read(board, options);
    read.addAll(file.files());
    file.rulebook().packs().forEach(pack -> Stream.ofNullable(pack.path()).forEach(read::add));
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
