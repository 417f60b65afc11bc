package ruleboard.scenario.mutation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.facts.Mutant;
import ruleboard.facts.Rule;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleFile;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.scenario.Script;
import ruleboard.scenario.export.Sparring;
import ruleboard.scenario.run.Rerun;

/**
 * Looks for a scenario that catches a survivor, on the boards that the tester and the game have.
 */
final class Suggester {
  private static final int MOST_BOARDS_OF_SCENARIOS = 8;
  private static final int MOST_SHIPPED_BOARDS = 4;
  private static final int MOST_OTHER_SETTINGS = 6;

  /** Each set of packs costs a compilation of the mutant. */
  private static final int MOST_RULEBOOKS = 3;

  private static final int MOST_KEPT = 40;

  /** What a scenario lends to a search. */
  record Model(BoardFile file, Optional<Sparring.Opening> opening) {}

  private record Ground(BoardFile file, String fileName, List<Sparring.Opening> openings) {
    Object key() {
      return List.of(file.board(), rules(), file.rulebook().settings());
    }

    Object rules() {
      return List.of(file.rulebook().packs(), file.rulebook().without().keySet());
    }
  }

  private final Map<Object, Sparring> sparrings = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<List<String>, List<BoardFile>> shippedByPacks = new HashMap<>();

  Trial.Result suggest(Trial trial, Rerun scenarios, Function<Trial.Run, Model> modelOf) {
    Path path = Path.of(requireNonNull(trial.suggestTo()));
    Function<BoardFile, Game> mutated =
        file ->
            nameIn(file, trial)
                .map(name -> trial.mutated(file, name))
                .orElseGet(() -> Game.of(file));
    for (String feature : trial.suggested()) {
      if (!scenarios.passes(feature, path, mutated)) {
        return new Trial.Result(Fate.SUGGESTED, -1, feature);
      }
    }
    Function<Script, String> written = steps -> steps.feature("", "");
    Predicate<Script> tellsApart =
        steps ->
            !scenarios.passes(written.apply(steps), path, mutated)
                && scenarios.passes(written.apply(steps), path, Game::of);
    boolean parts = false;
    List<Ground> grounds = grounds(trial, modelOf);
    for (Seat level : List.of(Seat.RANDOM, Seat.WEAK)) {
      for (Ground ground : grounds) {
        Game mutant = trial.mutated(ground.file(), ground.fileName());
        Sparring.Result result =
            sparring(ground)
                .beside(
                    mutant,
                    ground.openings(),
                    level,
                    isOnRequest(trial.mutant(), mutant),
                    path.resolveSibling(""),
                    tellsApart);
        if (result.steps().isPresent()) {
          return new Trial.Result(Fate.SUGGESTED, -1, written.apply(result.steps().get()));
        }
        parts |= result.parts();
      }
    }
    return Trial.Result.of(
        parts
            ? Fate.DIFFERS
            : wasTried(trial, grounds) ? Fate.PERHAPS_EQUIVALENT : Fate.NOT_DECIDED);
  }

  /** Games in which a rule never fires say nothing of its mutants. */
  private boolean wasTried(Trial trial, List<Ground> grounds) {
    Mutant mutant = trial.mutant();
    return Stream.of(Seat.RANDOM, Seat.WEAK)
        .anyMatch(
            level ->
                grounds.stream()
                    .anyMatch(
                        ground ->
                            isOnRequest(mutant, Game.of(ground.file()))
                                ? sparring(ground).hasGames()
                                : sparring(ground)
                                    .fires(mutant.owner(), ground.openings(), level)));
  }

  private static boolean isOnRequest(Mutant mutant, Game game) {
    return mutant.scope() == Mutant.Scope.SHARED
        || game.rules().stream()
            .anyMatch(
                rule ->
                    rule.name().equals(mutant.owner())
                        && rule.phase() != null
                        && game.answers(rule.phase()));
  }

  private Sparring sparring(Ground ground) {
    Sparring sparring =
        sparrings.computeIfAbsent(ground.key(), unused -> new Sparring(Game.of(ground.file())));
    if (sparrings.size() > MOST_KEPT) {
      sparrings.remove(sparrings.keySet().iterator().next());
    }
    return sparring;
  }

  /** The tester's own boards first, since their scenarios are the easiest to read. */
  private List<Ground> grounds(Trial trial, Function<Trial.Run, Model> modelOf) {
    Map<Object, Ground> grounds = new LinkedHashMap<>();
    Set<Object> rulebooks = new HashSet<>();
    Consumer<Ground> add =
        ground -> {
          if (rulebooks.contains(ground.rules()) || rulebooks.size() < MOST_RULEBOOKS) {
            rulebooks.add(ground.rules());
            grounds
                .computeIfAbsent(
                    ground.key(),
                    key -> new Ground(ground.file(), ground.fileName(), new ArrayList<>()))
                .openings()
                .addAll(ground.openings());
          }
        };
    for (int at = 0; at < trial.runs().size() && grounds.size() < MOST_BOARDS_OF_SCENARIOS; at++) {
      Trial.Run run = trial.runs().get(at);
      Model model = modelOf.apply(run);
      BoardFile file = model.file();
      if (file.rulebook().maxPlayersOn(file.board())
          >= file.rulebook().minPlayersOn(file.board())) {
        add.accept(new Ground(file, run.fileName(), model.opening().stream().toList()));
      }
    }
    int most = grounds.size() + MOST_SHIPPED_BOARDS;
    Model first = modelOf.apply(trial.runs().get(0));
    String game = first.file().board().game();
    for (BoardFile file : shipped(optionsOf(trial, first))) {
      nameIn(file, trial)
          .filter(name -> grounds.size() < most && file.board().game().equals(game))
          .ifPresent(name -> add.accept(new Ground(file, name, List.of())));
    }
    List<Ground> all = new ArrayList<>(grounds.values());
    grounds.values().stream()
        .flatMap(ground -> underOtherSettings(ground, trial.mutant()))
        .filter(ground -> !grounds.containsKey(ground.key()))
        .limit(MOST_OTHER_SETTINGS)
        .forEach(all::add);
    return all;
  }

  /** Of the settings that the mutant's rule names, one at a time. */
  private static Stream<Ground> underOtherSettings(Ground ground, Mutant mutant) {
    BoardFile file = ground.file();
    String source =
        Game.of(file).rules().stream()
            .filter(rule -> rule.name().equals(mutant.owner()))
            .map(Rule::source)
            .collect(joining());
    return file.rulebook().settings().values().stream()
        .filter(setting -> source.contains('"' + setting.name() + '"'))
        .flatMap(
            setting ->
                setting.worthTrying().stream()
                    .filter(value -> !value.equals(setting.value().toString()))
                    .limit(2)
                    .map(value -> file.rulebook().withSetting(setting.is(value))))
        .map(rulebook -> new Ground(file.under(rulebook), ground.fileName(), ground.openings()));
  }

  /** Those with the fewest packs first, and of them those with the most on them. */
  private List<BoardFile> shipped(RuleOptions options) {
    return shippedByPacks.computeIfAbsent(
        options.packs(),
        unused ->
            Boards.shippedNames().stream()
                .flatMap(name -> readable(name, options))
                .sorted(
                    Comparator.comparingInt((BoardFile file) -> file.rulebook().packs().size())
                        .thenComparing(file -> -file.text().replaceAll("[\\s.]", "").length()))
                .toList());
  }

  private static Stream<BoardFile> readable(String name, RuleOptions options) {
    try {
      return Stream.of(Boards.read(name, options));
    } catch (BadInputException forAnotherGame) {
      // The command's packs and settings need not suit every board.
      return Stream.empty();
    }
  }

  /** Those of the command, with the tester's own packs that a scenario adds. */
  private static RuleOptions optionsOf(Trial trial, Model model) {
    RuleOptions options = trial.options().read();
    Rulebook rulebook = model.file().rulebook();
    for (Pack pack : rulebook.packs()) {
      Path path = pack.path();
      boolean isOfTheGame =
          options.rulesDir() != null && path != null && path.startsWith(options.rulesDir());
      if (path != null && !isOfTheGame && !pack.equals(rulebook.ownPack())) {
        options = options.withPack(Files.isDirectory(path) ? path + "/" : path.toString());
      }
    }
    return options;
  }

  private static Optional<String> nameIn(BoardFile file, Trial trial) {
    return file.rulebook().packs().stream()
        .flatMap(pack -> pack.files().stream())
        .filter(each -> Targets.isSame(each, Path.of(trial.mutant().file()), trial.text()))
        .map(RuleFile::name)
        .findFirst();
  }
}
