package ruleboard.cli.design;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.check.PathTrial;
import ruleboard.analysis.check.RuleWarnings;
import ruleboard.analysis.check.TrialGames;
import ruleboard.analysis.check.UnknownNames;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.Boards;
import ruleboard.formats.StarterBoard;
import ruleboard.game.Game;
import ruleboard.game.GameFit;
import ruleboard.kit.Kit;
import ruleboard.kit.Kits;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.TextFile;

/** Compiles a pack with the game that it is for. A pack does not say which, so each is tried. */
record PackCheck(RuleOptions options, @Nullable String game) {
  private static final Pattern MODEL_KEY = Pattern.compile("(?im)^model\\s*:");

  /** The pack's problems under the game that it fits best. */
  List<Problem> check(Path pack) {
    if (!Files.exists(pack)) {
      throw new UnreadableFileException(pack.toString(), "no such file");
    }
    Path whole = pack.toAbsolutePath().normalize();
    Path parent = whole.getParent();
    for (Kit kit : Kits.all()) {
      // The rules that a kit's games share make sense only under one of those games.
      if (kit.basePack()
          .filter(
              base ->
                  whole.endsWith("base/" + base)
                      || (parent != null && parent.endsWith("base/" + base)))
          .isPresent()) {
        Path folder =
            requireNonNull(Files.isDirectory(whole) ? whole : parent).resolve("../..").normalize();
        Library library = new Library(RuleOptions.NONE);
        return library.games().stream()
            .map(shelf -> shelf.game().name())
            .filter(name -> library.rulebook(name).kit().name().equals(kit.name()))
            .limit(1)
            .flatMap(name -> problems(options.withRulesDir(folder), name).stream())
            .toList();
      }
    }
    if (parent != null && isGame(pack)) {
      return problems(options.withRulesDir(parent), nameOf(whole));
    }
    RuleOptions added = options.withPack(Files.isDirectory(pack) ? pack + "/" : pack.toString());
    if (game != null) {
      return problems(added, game);
    }
    Optional<Path> own =
        options.packs().stream().map(TextFile::path).filter(PackCheck::isGame).findFirst();
    if (own.isPresent()) {
      return problems(added, nameOf(own.get().toAbsolutePath().normalize()));
    }
    if (parent != null && parent.getParent() != null && isGame(parent)) {
      return problems(added.withRulesDir(parent.getParent()), nameOf(parent));
    }
    List<Problem> ofBest = List.of();
    for (String candidate : gamesByFit(pack)) {
      List<Problem> problems = problems(added, candidate);
      if (problems.stream().noneMatch(Problem::isError)) {
        return problems;
      }
      ofBest = ofBest.isEmpty() ? problems : ofBest;
    }
    return ofBest;
  }

  private static List<Problem> problems(RuleOptions options, String game) {
    try {
      Rulebook rulebook = new Library(options).rulebook(game);
      List<Problem> found =
          new ArrayList<>(UnknownNames.in(rulebook, rulebook.cards(), Game.compile(rulebook)));
      found.addAll(Game.warningsOn(rulebook));
      if (found.stream().noneMatch(Problem::isError)) {
        found.addAll(trial(options, game));
      }
      return found;
    } catch (BadInputException bad) {
      if (bad.problems().stream().anyMatch(problem -> problem.location().line() == 0)) {
        throw bad;
      }
      return bad.problems();
    }
  }

  /**
   * The games whose kit has most of the types that a pack names, those that share most phases
   * first.
   */
  private List<String> gamesByFit(Path pack) {
    List<Path> files = Files.isDirectory(pack) ? CheckTargets.entries(pack) : List.of(pack);
    String text =
        files.stream()
            .filter(CheckTargets::isRules)
            .map(CheckTargets::textOf)
            .collect(joining("\n"));
    Library library =
        new Library(new RuleOptions(List.of(), List.of(), Map.of(), options.rulesDir()));
    return GameFit.best(
        text,
        library.games().stream().map(shelf -> library.rulebook(shelf.game().name())).toList());
  }

  /**
   * Plays the pack on a small board of its game. It may be meant for other boards, so a fault there
   * is only a warning.
   */
  private static List<Problem> trial(RuleOptions options, String game) {
    String board = new StarterBoard("trial", game, options).text(null);
    try {
      Game loaded = Game.of(Boards.parse(board, Location.of(game), Path.of(""), options));
      TrialGames.tryRequests(loaded);
      return Stream.concat(
              RuleWarnings.ofSpeed(loaded).stream(), PathTrial.of(loaded, options).stream())
          .toList();
    } catch (RuleFaultException fault) {
      return fault.problems().stream()
          .map(
              problem ->
                  Problem.warning(
                          problem.location(),
                          "in a trial game on the board that \"new board\" writes, "
                              + problem.message())
                      .withSourceLine(problem.sourceLine()))
          .toList();
    }
  }

  private static boolean isGame(Path folder) {
    return MODEL_KEY.matcher(CheckTargets.textOf(folder.resolve(CheckTargets.MANIFEST))).find();
  }

  private static String nameOf(Path folder) {
    return String.valueOf(folder.getFileName());
  }
}
