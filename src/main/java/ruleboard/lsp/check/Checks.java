package ruleboard.lsp.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.analysis.check.PackHome;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.formats.Boards;
import ruleboard.game.RuleText;
import ruleboard.lsp.project.Document;
import ruleboard.lsp.project.Games;
import ruleboard.lsp.project.Project;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.scenario.run.FeatureReader;
import ruleboard.text.UnsavedText;
import ruleboard.worker.Remark;
import ruleboard.worker.RulesFailure;

/**
 * Checks each file as it is typed, and then those that may depend on it. What takes games to find
 * is looked for when a file is opened or saved.
 */
public final class Checks implements AutoCloseable {
  private static final String UNTRUSTED =
      "rules are code, so these are not compiled until the editor trusts their folder; only their syntax is checked";

  private final Project project;
  private final Games games;
  private final ShownProblems standing;
  private final FeatureReader features;
  private final Sandbox sandbox;

  /** How often each unit has changed, so that a result for an older text is dropped. */
  private final Map<Path, Integer> changes = new ConcurrentHashMap<>();

  private final Set<Path> toPlay = ConcurrentHashMap.newKeySet();
  private final Backlog reading = new Backlog("read", this::read);
  private final Backlog compiling = new Backlog("compile", this::compile);
  private final Backlog playing = new Backlog("play", this::play);
  private final Backlog spreading = new Backlog("dependents", this::spread);

  public Checks(Project project, Games games, ShownProblems standing, FeatureReader features) {
    this.project = project;
    this.games = games;
    this.standing = standing;
    this.features = features;
    sandbox = new Sandbox(project);
  }

  public void opened(Document document) {
    toPlay.add(document.unit());
    enqueue(document.unit(), true);
  }

  /** Takes whether the text is now as it is on disk. */
  public void changed(Document document, boolean isSaved) {
    Path unit = document.unit();
    if (document.kind() != Document.Kind.RULES && document.kind() != Document.Kind.FEATURE) {
      games.forgetHomes();
    }
    standing.edited(document.path());
    if (isSaved) {
      toPlay.add(unit);
    } else {
      toPlay.remove(unit);
    }
    if (!unit.equals(document.path())) {
      // It may have been a pack by itself, until its folder got a pack.yaml.
      standing.set(ShownProblems.By.CHECK, document.path(), List.of(), List.of());
    }
    enqueue(unit, true);
    spreading.addLast(
        document.kind() == Document.Kind.RULES && !UnsavedText.exists(unit)
            ? document.folder()
            : unit);
  }

  /**
   * Runs scenarios, shows their failures in place, and gives a line for the user.
   *
   * @param line that of one scenario, from 1, or 0 for all
   * @param showsUnfired whether the rules that none fires are shown too
   */
  public String test(Path path, int line, boolean showsUnfired) {
    List<Path> files =
        Files.isDirectory(path)
            ? project.documents().stream()
                .map(Document::path)
                .filter(file -> CheckTargets.isFeature(file) && file.startsWith(path))
                .toList()
            : List.of(path);
    if (files.isEmpty()) {
      return "There is no feature in " + path + ".";
    }
    List<PackHome> homes = List.of(new PackHome(project.options(), ""));
    if (!sandbox.mayRun(path, homes)) {
      return "Scenarios run rules, which are code, so none is run until the editor trusts this folder.";
    }
    try {
      EditorTasks.Tested result =
          sandbox.call(
              EditorTasks.Task.TEST,
              files.stream().map(file -> line == 0 ? file.toString() : file + ":" + line).toList(),
              homes,
              EditorTasks.Tested.class);
      files.forEach(
          file ->
              standing.set(
                  ShownProblems.By.TEST,
                  file,
                  problems(result.failures()).stream()
                      .filter(failure -> Path.of(failure.location().file()).equals(file))
                      .toList(),
                  List.of()));
      List<Problem> unfired =
          problems(result.unfired()).stream()
              .filter(
                  rule ->
                      project.holds(Path.of(rule.location().file()))
                          && UnsavedText.exists(Path.of(rule.location().file())))
              .toList();
      if (showsUnfired) {
        standing.set(ShownProblems.By.COVERAGE, path, unfired, List.of());
      }
      return "%d passed, %d failed%s"
          .formatted(
              result.passed(),
              result.failed(),
              showsUnfired
                  ? "; of the rules that they load from here, "
                      + (unfired.isEmpty() ? "all fire" : unfired.size() + " never fired")
                  : "");
    } catch (RulesFailure failure) {
      standing.set(
          ShownProblems.By.TEST, files.get(0), problems(failure.remarks()), files.subList(0, 1));
      return "The scenarios could not be run: " + failure.getMessage();
    }
  }

  /**
   * The options under which a board can be played, if the editor trusts all that they would run.
   */
  public Optional<RuleOptions> trustedOptions(Path board) {
    RuleOptions options =
        UnaskedPacksException.allowing(
            pack -> true,
            project.options(),
            all -> {
              Boards.read(board.toString(), all);
              return all;
            });
    return Optional.of(options)
        .filter(all -> sandbox.mayRun(board, List.of(new PackHome(all, ""))));
  }

  private void enqueue(Path unit, boolean isUrgent) {
    changes.merge(unit, 1, Integer::sum);
    Backlog backlog = isPack(unit) ? compiling : reading;
    if (isUrgent) {
      backlog.addFirst(unit);
    } else {
      backlog.addLast(unit);
    }
  }

  /** Packs that are not open wait for a save, since each takes a compilation. */
  private void spread(Path changed) {
    boolean isSaved =
        project.unsaved().keySet().stream().noneMatch(file -> file.startsWith(changed))
            || toPlay.contains(changed);
    Dependents.of(changed, project.documents()).stream()
        .sorted(Comparator.comparing(unit -> !project.isOpen(unit)))
        .filter(unit -> isSaved || !isPack(unit) || project.isOpen(unit))
        .forEach(unit -> enqueue(unit, false));
  }

  private void read(Path file) {
    report(
        file,
        () ->
            switch (UnsavedText.exists(file)
                ? project.document(file).kind()
                : Document.Kind.OTHER) {
              case FEATURE -> features.check(file);
              case BOARD ->
                  UnaskedPacksException.allowing(
                          pack -> true,
                          project.options(),
                          options -> Boards.read(file.toString(), options))
                      .warnings();
              default -> List.of();
            });
  }

  private void compile(Path pack) {
    report(
        pack,
        () -> {
          if (!UnsavedText.exists(pack)) {
            return List.of();
          }
          List<PackHome> homes = games.homesOf(pack);
          if (sandbox.mayRun(pack, homes)) {
            return problems(
                sandbox
                    .call(
                        EditorTasks.Task.COMPILE,
                        List.of(pack.toString()),
                        homes,
                        EditorTasks.Checked.class)
                    .problems());
          }
          return Stream.concat(
                  RuleText.slipsIn(homes.get(0).rulebook()).stream(),
                  filesOf(pack).stream()
                      .filter(file -> !file.endsWith(CheckTargets.MANIFEST))
                      .map(file -> Problem.note(Location.of(file.toString()), UNTRUSTED)))
              .toList();
        });
  }

  private void play(Path unit) {
    if (!UnsavedText.exists(unit)) {
      return;
    }
    if (isPack(unit) && sandbox.mayRun(unit, games.homesOf(unit))) {
      report(
          unit,
          () -> {
            EditorTasks.Checked checked =
                sandbox.call(
                    EditorTasks.Task.CHECK_PACK,
                    List.of(unit.toString()),
                    games.homesOf(unit),
                    EditorTasks.Checked.class);
            games.prove(unit, checked.game());
            return problems(checked.problems());
          });
    } else if (!isPack(unit) && project.document(unit).kind() == Document.Kind.BOARD) {
      readableOptions(unit)
          .ifPresent(
              options ->
                  report(
                      unit,
                      () ->
                          problems(
                              sandbox
                                  .call(
                                      EditorTasks.Task.CHECK_BOARD,
                                      List.of(unit.toString()),
                                      List.of(new PackHome(options, "")),
                                      EditorTasks.Checked.class)
                                  .problems())));
    }
  }

  private Optional<RuleOptions> readableOptions(Path board) {
    try {
      return trustedOptions(board);
    } catch (BadInputException changedMeanwhile) {
      return Optional.empty();
    }
  }

  private void report(Path unit, Supplier<List<Problem>> check) {
    Integer before = changes.get(unit);
    List<Problem> found;
    try {
      found = check.get();
    } catch (BadInputException bad) {
      found = bad.problems();
    } catch (RulesFailure failure) {
      found = problems(failure.remarks());
    }
    if (Objects.equals(before, changes.get(unit))) {
      standing.set(ShownProblems.By.CHECK, unit, found, filesOf(unit));
      // A pack with errors may only have been tried with the wrong game.
      if (toPlay.remove(unit) && (isPack(unit) || found.stream().noneMatch(Problem::isError))) {
        playing.addFirst(unit);
      }
    }
  }

  private static List<Path> filesOf(Path unit) {
    return Files.isDirectory(unit)
        ? Project.entriesOf(unit).stream().filter(CheckTargets::isRules).toList()
        : List.of(unit);
  }

  private static boolean isPack(Path unit) {
    return Files.isDirectory(unit) || CheckTargets.isRules(unit);
  }

  private static List<Problem> problems(List<Remark> remarks) {
    return remarks.stream().map(Remark::asProblem).toList();
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
