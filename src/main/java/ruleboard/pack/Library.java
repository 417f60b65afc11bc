package ruleboard.pack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.YamlNode;

/** The games and packs that are within reach, and the rulebooks that can be made of them. */
public final class Library {
  /** A game's own pack, and the optional packs for it. */
  public record Shelf(Pack game, List<Pack> packs) {}

  private static final Location RULES_OPTION = Location.of("--rules");
  private static final Location SET_OPTION = Location.of("--set");

  private final RuleOptions options;
  private final PackFinder finder;

  /** Opens the library, and refuses a rules folder that does not exist. */
  public Library(RuleOptions options) {
    this.options = options;
    finder = new PackFinder(options.rulesDir());
  }

  /** Every game with its optional packs, sorted by name. */
  public List<Shelf> games() {
    List<Shelf> shelves = new ArrayList<>();
    for (String game : finder.gameNames()) {
      List<Pack> packs =
          finder.packNames(game).stream()
              .map(name -> read(finder.pack(game, name).orElseThrow()))
              .toList();
      shelves.add(new Shelf(read(finder.game(game).orElseThrow()), packs));
    }
    return shelves;
  }

  public List<String> gameNames() {
    return finder.gameNames();
  }

  /** A game or a pack as a list shows it, with the file that says most of it. */
  public record Shelved(String name, String description, String file) {}

  /** A game or, if one is named, a pack for it. Its rules are not read. */
  public Optional<Shelved> shelved(String game, @Nullable String pack) {
    try {
      return (pack == null ? finder.game(game) : finder.pack(game, pack))
          .map(
              source ->
                  new Shelved(
                      source.name(),
                      source.manifest().peek("description").flatMap(YamlNode::text).orElse(""),
                      source
                          .folder()
                          .shown(
                              source.hasManifest() ? PackSource.MANIFEST : source.files().get(0))));
    } catch (BadInputException toldWhenItIsUsed) {
      return Optional.empty();
    }
  }

  /** The records that packs say they play: first those of the games that are given by path. */
  public List<RecordKind> recordKinds() {
    List<RecordKind> kinds = new ArrayList<>();
    packsByPath(new ArrayList<>()).stream()
        .filter(Library::isGame)
        .forEach(own -> kinds.addAll(recordKinds(own, own.name(), Optional.empty())));
    for (String game : finder.gameNames()) {
      kinds.addAll(recordKinds(finder.game(game).orElseThrow(), game, Optional.empty()));
      for (String pack : finder.packNames(game)) {
        kinds.addAll(recordKinds(finder.pack(game, pack).orElseThrow(), game, Optional.of(pack)));
      }
    }
    return kinds;
  }

  private static List<RecordKind> recordKinds(
      PackSource source, String game, Optional<String> pack) {
    YamlNode manifest = source.manifest();
    List<RecordKind> kinds = RecordKind.allIn(manifest, game, pack);
    manifest.findings().throwIfErrors();
    return kinds;
  }

  /** The names of a game's optional packs, sorted. */
  public List<String> packNames(String game) {
    return finder.packNames(game);
  }

  /** The rules of a game with no board, changed by the options. */
  public Rulebook rulebook(String game) {
    return sound(assemble(new Mention(game, Location.of("--game")), List.of(), List.of()));
  }

  /** The rules that a board asks for, changed by the options. */
  public Rulebook rulebook(Board board) {
    Location place = Location.of(board.name());
    return sound(
        assemble(
            new Mention(board.game(), place),
            board.packs().stream().map(pack -> new Mention(pack, place)).toList(),
            assignments(board.settings(), place)));
  }

  /**
   * Puts together what a board's file asks for. A misspelt name is a problem, and then stands for
   * the name that was meant, so that the file's other errors can be found too.
   *
   * @throws BadInputException if there is no game to build on
   */
  public Assembly assemble(Mention game, List<Mention> packs, List<Assignment> settings) {
    List<Problem> problems = new ArrayList<>();
    List<PackSource> byPath = packsByPath(problems);
    NearbyPacks nearby = new NearbyPacks();
    PackSource own =
        byPath.stream()
            .filter(source -> source.name().equalsIgnoreCase(game.text()) && isGame(source))
            .findFirst()
            .or(() -> finder.game(game.text()))
            .or(() -> nearby.find(game, "", Library::isGame))
            .orElseGet(() -> nearestGame(game, problems));
    Function<Mention, Optional<PackSource>> find =
        pack ->
            named(own.name(), pack.text(), byPath)
                .or(() -> nearby.find(pack, own.name(), source -> !isGame(source)))
                .or(() -> nearestPack(own.name(), pack, byPath, problems));
    RulebookBuilder builder = new RulebookBuilder(own, finder, problems);
    List<PackSource> given = new ArrayList<>();
    for (Mention pack : packs) {
      find.apply(pack).ifPresent(given::add);
    }
    List<String> boardPacks = given.stream().map(PackSource::name).distinct().toList();
    for (String pack : options.packs()) {
      Mention name = new Mention(pack.replaceFirst("^" + RuleOptions.BY_NAME, ""), RULES_OPTION);
      try {
        PackFinder.atPath(pack).or(() -> find.apply(name)).ifPresent(given::add);
      } catch (BadInputException error) {
        problems.addAll(error.problems());
      }
    }
    List<PackSource> needed = new ArrayList<>();
    given.forEach(pack -> addWithNeeds(pack, find, new ArrayList<>(), needed));
    nearby.refuseAny();
    withoutRepeats(needed).stream().filter(pack -> !isSame(pack, own)).forEach(builder::add);
    settings.forEach(builder::assign);
    Map<String, String> boardSettings = builder.assignedSettings();
    assignments(options.settings(), SET_OPTION).forEach(builder::assign);
    options
        .without()
        .forEach(rule -> builder.switchOff(new Mention(rule, Location.of("--without"))));
    return new Assembly(
        builder.build(), boardPacks, boardSettings, problems.stream().distinct().toList());
  }

  /** The optional pack of a game that declares an element with this name or token, if any. */
  public Optional<String> packWithElement(String game, String nameOrToken) {
    Predicate<YamlNode.Entry> matches =
        element ->
            element.name().equalsIgnoreCase(nameOrToken)
                || element
                    .value()
                    .peek("token")
                    .flatMap(YamlNode::text)
                    .filter(nameOrToken::equalsIgnoreCase)
                    .isPresent();
    try {
      return finder.packNames(game).stream()
          .filter(
              name ->
                  finder.pack(game, name).orElseThrow().manifest().peek("elements").stream()
                      .flatMap(elements -> elements.entries().stream())
                      .anyMatch(matches))
          .findFirst();
    } catch (BadInputException inPackNotAskedFor) {
      return Optional.empty();
    }
  }

  /** Adds a pack after those that it needs. Packs that need each other come in the order met. */
  private static void addWithNeeds(
      PackSource pack,
      Function<Mention, Optional<PackSource>> find,
      List<PackSource> waiting,
      List<PackSource> all) {
    if (waiting.stream().anyMatch(other -> isSame(other, pack))) {
      return;
    }
    waiting.add(pack);
    needsOf(pack)
        .forEach(
            name -> find.apply(name).ifPresent(other -> addWithNeeds(other, find, waiting, all)));
    all.add(pack);
  }

  private static List<Mention> needsOf(PackSource pack) {
    try {
      return pack.manifest().peek("needs").stream()
          .flatMap(list -> list.items().stream())
          .flatMap(item -> item.word("a pack's name").stream())
          .toList();
    } catch (BadInputException reportedWhenItIsAdded) {
      return List.of();
    }
  }

  private static boolean isGame(PackSource source) {
    return source.hasManifest() && source.manifest().peek("model").isPresent();
  }

  private PackSource nearestGame(Mention game, List<Problem> problems) {
    List<String> known = finder.gameNames();
    String hint =
        NearWord.hint(game.text(), known)
            + (NearWord.to(game.text(), known).isEmpty()
                ? "; give a game of your own with --rules FOLDER"
                : "");
    problems.add(
        Problem.error(game.location(), "unknown game " + Findings.quoted(game.text()) + hint));
    return NearWord.to(game.text(), known)
        .flatMap(finder::game)
        .orElseThrow(() -> new BadInputException(problems));
  }

  private List<PackSource> packsByPath(List<Problem> problems) {
    List<PackSource> found = new ArrayList<>();
    for (String pack : options.packs()) {
      try {
        PackFinder.atPath(pack).ifPresent(found::add);
      } catch (BadInputException error) {
        problems.addAll(error.problems());
      }
    }
    return found;
  }

  private Optional<PackSource> nearestPack(
      String game, Mention pack, List<PackSource> byPath, List<Problem> problems) {
    String name = pack.text();

    if (name.contains("/") || name.contains("\\") || PackSource.isDrl(name)) {
      problems.add(
          Problem.error(
              pack.location(),
              "a board names its packs and never holds a path to code; give %s with --rules"
                  .formatted(Findings.quoted(name))));
      return Optional.empty();
    }
    List<String> known = new ArrayList<>(finder.packNames(game));
    byPath.forEach(source -> known.add(source.name()));
    Optional<String> near = NearWord.to(name, known);
    String advice =
        near.isEmpty() && !pack.location().equals(RULES_OPTION)
            ? "; give a pack of your own with --rules PATH"
            : "";
    problems.add(
        Problem.error(
            pack.location(),
            "unknown pack %s for the game %s%s%s"
                .formatted(Findings.quoted(name), game, NearWord.hint(name, known), advice)));
    return near.flatMap(meant -> named(game, meant, byPath));
  }

  private Optional<PackSource> named(String game, String name, List<PackSource> byPath) {
    return byPath.stream()
        .filter(source -> source.name().equalsIgnoreCase(name))
        .findFirst()
        .or(() -> finder.pack(game, name));
  }

  private static List<PackSource> withoutRepeats(List<PackSource> packs) {
    List<PackSource> distinct = new ArrayList<>();
    for (PackSource pack : packs) {
      if (distinct.stream().noneMatch(earlier -> isSame(earlier, pack))) {
        distinct.add(pack);
      }
    }
    return distinct;
  }

  private static boolean isSame(PackSource one, PackSource other) {
    Path path = one.path();
    Path otherPath = other.path();
    try {
      return (path == null || otherPath == null)
          ? one.equals(other)
          : Files.isSameFile(path, otherPath);
    } catch (IOException goneMeanwhile) {
      return false;
    }
  }

  private static List<Assignment> assignments(Map<String, String> values, Location place) {
    List<Assignment> assignments = new ArrayList<>();
    values.forEach(
        (name, value) ->
            assignments.add(
                new Assignment(
                    new Mention(name.strip(), place), new Mention(value.strip(), place))));
    return assignments;
  }

  private static Pack read(PackSource source) {
    return source.read(source.manifest(), Map.of());
  }

  private static Rulebook sound(Assembly assembly) {
    if (!assembly.problems().isEmpty()) {
      throw new BadInputException(assembly.problems());
    }
    return assembly.rulebook();
  }
}
