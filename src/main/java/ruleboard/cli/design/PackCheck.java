package ruleboard.cli.design;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.UnknownNames;
import ruleboard.board.BadInputException;
import ruleboard.board.Problem;
import ruleboard.board.UnreadableFileException;
import ruleboard.game.Game;
import ruleboard.pack.Library;
import ruleboard.pack.Model;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;

/** Compiles a pack with the game that it is for. A pack does not say which, so each is tried. */
record PackCheck(RuleOptions options, @Nullable String game) {
  private static final Pattern MODEL_KEY = Pattern.compile("(?im)^model\\s*:");
  private static final Pattern OF_MARKS = Pattern.compile("\\b(Grid|Marks|Move|Turn|Line|Run)\\b");
  private static final Pattern OF_ROBOTS =
      Pattern.compile("\\b(Robot|Stride|Flag|Deck|Damage|Destruction|Play|Tile)\\b");

  /** The pack's problems under the game that it fits best. */
  List<Problem> check(Path pack) {
    if (!Files.exists(pack)) {
      throw new UnreadableFileException(pack.toString(), "no such file");
    }
    Path whole = pack.toAbsolutePath().normalize();
    Path parent = whole.getParent();
    if (parent != null && isGame(pack)) {
      return problems(options.withRulesDir(parent), nameOf(whole));
    }
    RuleOptions added = options.withPack(Files.isDirectory(pack) ? pack + "/" : pack.toString());
    if (game != null) {
      return problems(added, game);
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
      return UnknownNames.in(rulebook, Game.compile(rulebook));
    } catch (BadInputException bad) {
      if (bad.problems().stream().anyMatch(problem -> problem.location().line() == 0)) {
        throw bad;
      }
      return bad.problems();
    }
  }

  /** The games of the model whose facts the pack names, those that share most phases first. */
  private List<String> gamesByFit(Path pack) {
    List<Path> files = Files.isDirectory(pack) ? CheckTargets.entries(pack) : List.of(pack);
    String text =
        files.stream()
            .filter(CheckTargets::isRules)
            .map(CheckTargets::textOf)
            .collect(joining("\n"));
    long leaning =
        OF_MARKS.matcher(text).results().count() - OF_ROBOTS.matcher(text).results().count();
    Library library =
        new Library(new RuleOptions(List.of(), List.of(), Map.of(), options.rulesDir()));
    return library.games().stream()
        .map(shelf -> library.rulebook(shelf.game().name()))
        .filter(rulebook -> leaning == 0 || (leaning > 0) == (rulebook.model() == Model.MARKS))
        .sorted(
            Comparator.comparingLong(
                    (Rulebook rulebook) ->
                        -rulebook.phases().stream()
                            .filter(phase -> text.contains('"' + phase.name() + '"'))
                            .count())
                .thenComparing(rulebook -> rulebook.model() == Model.MARKS))
        .map(Rulebook::game)
        .toList();
  }

  private static boolean isGame(Path folder) {
    return MODEL_KEY.matcher(CheckTargets.textOf(folder.resolve(CheckTargets.MANIFEST))).find();
  }

  private static String nameOf(Path folder) {
    return String.valueOf(folder.getFileName());
  }
}
