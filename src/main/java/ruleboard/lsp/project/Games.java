package ruleboard.lsp.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.analysis.check.PackHome;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.formats.Origin;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.pack.UnaskedPacksException;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.YamlNode;
import ruleboard.text.yaml.YamlReader;

/** Finds the rules that a file belongs to. It reads packs, and compiles none. */
public final class Games {
  private final Project project;

  /** Finding a pack's games is too slow for each keystroke, so its checks keep this fresh. */
  private final Map<Path, List<PackHome>> homes = new ConcurrentHashMap<>();

  private final Map<Path, String> proven = new ConcurrentHashMap<>();
  private final Map<Path, Rulebook> lastRead = new ConcurrentHashMap<>();

  public Games(Project project) {
    this.project = project;
  }

  /**
   * The games that a pack may be for, the likeliest first. That of a board which names it is sure.
   */
  public List<PackHome> homesOf(Path pack) {
    List<PackHome> found =
        new ArrayList<>(
            namedByBoard(pack).orElseGet(() -> PackHome.of(pack, project.options(), null)));
    if (CheckTargets.textOf(pack.resolve(CheckTargets.MANIFEST)).contains("needs")) {
      found.replaceAll(Games::withNeighbours);
    }
    found.sort(Comparator.comparing(home -> !home.game().equals(proven.get(pack))));
    homes.put(pack, found);
    return found;
  }

  private static PackHome withNeighbours(PackHome home) {
    try {
      return UnaskedPacksException.allowing(
          nearby -> true,
          home.options(),
          all -> {
            PackHome whole = new PackHome(all, home.game());
            whole.rulebook();
            return whole;
          });
    } catch (BadInputException toldWhenItIsChecked) {
      return home;
    }
  }

  /** Notes the game under which a pack has been seen to work. */
  public void prove(Path pack, String game) {
    proven.put(pack, game);
  }

  /** After a change that may give any pack another game. */
  public void forgetHomes() {
    homes.clear();
  }

  /**
   * The rules of a pack with its game. While its {@code pack.yaml} is half written, they are as it
   * last was.
   */
  public Optional<Rulebook> ofPack(Path pack) {
    return remembered(
        pack,
        () -> {
          PackHome home =
              Optional.ofNullable(homes.get(pack)).orElseGet(() -> homesOf(pack)).get(0);
          Rulebook rulebook =
              assembled(
                  home.options(),
                  new Mention(home.game(), Location.of(pack.toString())),
                  List.of());
          boolean isLeftOut =
              rulebook.packs().stream()
                  .map(Pack::path)
                  .noneMatch(
                      path -> path != null && path.toAbsolutePath().normalize().equals(pack));
          return isLeftOut ? lastRead.getOrDefault(pack, rulebook) : rulebook;
        });
  }

  /** The rules that a board asks for, as far as they can be found. */
  public Optional<Rulebook> ofBoard(Path file, String game, List<String> packs) {
    Location place = new Location(file.toString(), 1, 1);
    return remembered(
        file,
        () ->
            assembled(
                project.options(),
                new Mention(game, place),
                packs.stream().map(pack -> new Mention(pack, place)).toList()));
  }

  private static Rulebook assembled(RuleOptions options, Mention game, List<Mention> packs) {
    return UnaskedPacksException.allowing(
        pack -> true, options, all -> new Library(all).assemble(game, packs, List.of()).rulebook());
  }

  private Optional<Rulebook> remembered(Path unit, Supplier<Rulebook> reading) {
    try {
      Rulebook rulebook = reading.get();
      lastRead.put(unit, rulebook);
      return Optional.of(rulebook);
    } catch (BadInputException halfWritten) {
      return Optional.ofNullable(lastRead.get(unit));
    }
  }

  private Optional<List<PackHome>> namedByBoard(Path pack) {
    String name = Origin.stem(pack.toString());
    return Stream.of(pack, pack.resolveSibling(""))
        .filter(Files::isDirectory)
        .flatMap(folder -> Project.entriesOf(folder).stream())
        .filter(file -> file.toString().matches("(?is).*\\.ya?ml") && !Files.isDirectory(file))
        .map(project::document)
        .filter(board -> board.kind() == Document.Kind.BOARD && board.text().contains(name))
        .flatMap(board -> homesFrom(board, pack, name))
        .findFirst();
  }

  private Stream<List<PackHome>> homesFrom(Document board, Path pack, String name) {
    try {
      YamlNode root = YamlReader.read(board.source());
      boolean namesIt =
          root.peek("rules").stream()
              .flatMap(list -> list.items().stream())
              .anyMatch(item -> item.text().filter(name::equalsIgnoreCase).isPresent());
      return root.peek("game").flatMap(game -> game.word("")).filter(game -> namesIt).stream()
          .map(
              game ->
                  UnaskedPacksException.allowing(
                      nearby -> true,
                      project.options(),
                      all -> {
                        new Library(all).assemble(game, List.of(), List.of());
                        return PackHome.of(pack, all, game.text());
                      }));
    } catch (BadInputException halfWritten) {
      return Stream.empty();
    }
  }
}
