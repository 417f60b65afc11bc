package ruleboard.scenario.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.facts.Fact;
import ruleboard.facts.FactType;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.game.Choice;
import ruleboard.game.Concession;
import ruleboard.game.Game;
import ruleboard.game.State;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.Setting;
import ruleboard.scenario.FactTable;
import ruleboard.scenario.KitSteps;
import ruleboard.scenario.ScenarioGame;
import ruleboard.scenario.Script;
import ruleboard.text.Words;

/** Writes a game that was played as a scenario that passes as it is. */
public final class FeatureExport {

  private final Game game;
  private final Script script = new Script();

  private FeatureExport(Game game, long seed, @Nullable Path folder) {
    this.game = game;
    writeBoard(folder == null ? Path.of("") : folder);
    writeRules(folder);
    if (game.hasLuck()) {
      script.given("the seed " + seed);
    }
  }

  /**
   * A game as far as its choices go.
   *
   * @param folder where the text will be saved: packs within it get relative paths. If it is null,
   *     all paths are absolute, and the text may be saved anywhere.
   */
  public static String whole(
      Game game, int players, long seed, List<Choice> choices, @Nullable Path folder) {
    return of(
            game,
            new ShortGames.Way(
                players,
                seed,
                choices.stream().filter(choice -> Concession.in(choice).isEmpty()).toList()),
            0,
            folder)
        .feature(game.board().name(), "The game goes as it was played");
  }

  /** The steps of one round of a game, or for 0 of all of it. */
  static Script of(Game game, ShortGames.Way way, int round, @Nullable Path folder) {
    FeatureExport export = new FeatureExport(game, way.seed(), folder);
    export.writePlay(way.players(), way.seed(), way.choices(), round);
    return export.script;
  }

  /** One round, or in a game of marks one move, counted from 1; otherwise as {@link #whole}. */
  public static String round(
      Game game, int players, long seed, List<Choice> choices, int round, @Nullable Path folder) {
    return of(game, new ShortGames.Way(players, seed, choices), round, folder)
        .feature(
            game.board().name(),
            Words.capital(game.terms().moment(round, 0)) + " goes as it was played");
  }

  private void writePlay(int players, long seed, List<Choice> choices, int round) {
    State end = KitSteps.of(game.kit()).export(game, players, seed, choices, round, script);
    end.listedFacts().stream()
        .map(Fact::type)
        .distinct()
        .map(game.factTypes()::get)
        .forEach(type -> writeFacts(type, end));
    ScenarioGame.results(game, end).forEach(script::then);
  }

  private void writeFacts(FactType type, State end) {
    List<String> columns = List.copyOf(type.fields().keySet());
    if (columns.isEmpty()) {
      return;
    }
    List<List<String>> rows = new ArrayList<>(List.of(columns));
    for (Fact fact : FactTable.factsOf(type, end)) {
      rows.add(
          columns.stream()
              .map(column -> Script.cell(Fact.text(fact.fields().get(column))))
              .toList());
    }
    script.then("the " + Script.quoted(type.name()) + " facts are:");
    script.table(rows);
  }

  /** A shipped board need not have its file's name, but mostly has that or its game's. */
  private void writeBoard(Path folder) {
    Optional<String> shipped =
        Stream.of(
                game.board().name().toLowerCase(Locale.ROOT).replace(' ', '-'), game.board().game())
            .filter(name -> Boards.shippedNames().contains(name) && isThisBoard(name, folder))
            .findFirst();
    script.given(shipped.map(name -> "the board " + Script.quoted(name)).orElse("the board:"));
    if (shipped.isEmpty()) {
      script.docString(BoardWriter.write(game.board(), game.rulebook()));
    }
  }

  private boolean isThisBoard(String name, Path folder) {
    try {
      return Boards.read(name, folder, RuleOptions.NONE).board().equals(game.board());
    } catch (BadInputException notReadable) {
      return false;
    }
  }

  private void writeRules(@Nullable Path folder) {
    Rulebook rulebook = game.rulebook();
    List<Pack> shipped =
        new Library(RuleOptions.NONE)
            .games().stream()
                .filter(shelf -> shelf.game().name().equals(rulebook.game()))
                .flatMap(shelf -> Stream.concat(Stream.of(shelf.game()), shelf.packs().stream()))
                .toList();
    for (Pack pack : rulebook.packs()) {
      Path path = pack.path();
      boolean byName =
          path == null
              || shipped.stream()
                  .anyMatch(
                      other ->
                          other.name().equals(pack.name()) && other.hash().equals(pack.hash()));
      if (!rulebook.addedPacks().contains(pack)) {
        if (path != null && !byName && pack.equals(rulebook.ownPack())) {
          script.given("the rules " + Script.quoted(pathTo(path, folder)));
        }
      } else if (path != null && !byName) {
        script.given("the rules " + Script.quoted(pathTo(path, folder)));
      } else if (!game.board().packs().contains(pack.name())) {
        script.given("the rules " + Script.quoted(pack.name()));
      }
    }
    rulebook.without().entrySet().stream()
        .filter(asked -> asked.getValue().line() == 0)
        .forEach(
            asked ->
                script.given("the rule " + Script.quoted(asked.getKey()) + " is switched off"));
    for (Setting setting : rulebook.settings().values()) {
      String value = setting.value().toString();
      if (!value.equals(
          game.board()
              .settings()
              .getOrDefault(setting.name(), setting.defaultValue().toString()))) {
        script.given(
            "the setting " + Script.quoted(setting.name()) + " is " + Script.quoted(value));
      }
    }
  }

  private static String pathTo(Path pack, @Nullable Path folder) {
    Path path = pack.toAbsolutePath().normalize();
    Path home = folder == null ? null : folder.toAbsolutePath().normalize();
    String text =
        home != null && path.startsWith(home) ? "./" + home.relativize(path) : path.toString();
    return text.replace(path.getFileSystem().getSeparator(), "/");
  }
}
