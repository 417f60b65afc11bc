package ruleboard.analysis.spark;

import static java.util.stream.Collectors.toMap;

import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.Folder;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

/**
 * A game with all that another machine needs to load it.
 *
 * @param packs those that are not in the jar
 * @param added the names of the added packs, in order
 * @param hashes of every pack, which the other machine must arrive at too
 */
record Parcel(
    String board,
    List<Packed> packs,
    String base,
    List<String> added,
    List<String> hashes,
    Map<String, String> settings,
    List<String> without,
    EngineChoice engine)
    implements Serializable {
  /** A pack's files by name, and its place among the game's packs. */
  record Packed(int place, String name, Map<String, String> files) implements Serializable {}

  static Parcel of(Game game) {
    Rulebook rulebook = game.rulebook();
    Map<String, String> settings = new TreeMap<>();
    rulebook.settings().forEach((name, setting) -> settings.put(name, setting.value().toString()));
    List<Packed> packs = new ArrayList<>();
    for (int place = 0; place < rulebook.packs().size(); place++) {
      Pack pack = rulebook.packs().get(place);
      Path path = pack.path();
      if (path != null) {
        packs.add(new Packed(place, pack.name(), filesOf(path)));
      }
    }
    return new Parcel(
        BoardWriter.write(game.board(), rulebook),
        packs,
        rulebook.kit().basePack().orElse(""),
        rulebook.addedPacks().stream().map(Pack::name).toList(),
        hashesOf(rulebook),
        settings,
        List.copyOf(rulebook.without().keySet()),
        game.engine());
  }

  /** Loads the game, with an empty folder to put its packs in. */
  Game unpack(Path folder) {
    RuleOptions options = new RuleOptions(List.of(), without, settings, folder);
    for (int place = 0; place < hashes.size(); place++) {
      int wanted = place;
      Optional<Packed> packed = packs.stream().filter(each -> each.place == wanted).findFirst();
      int amongAdded = place - (hashes.size() - added.size());
      boolean isBase = place == 0 && !base.isEmpty();
      if (packed.isPresent()) {
        Path own =
            isBase
                ? folder.resolve("base").resolve(base)
                : folder.resolve("pack-" + place).resolve(packed.get().name);
        OutputFile.createFolder(own);
        packed.get().files.forEach((name, text) -> OutputFile.create(own.resolve(name), text));
        options = isBase ? options : options.withPack(own.toString());
      } else if (amongAdded >= 0) {
        options = options.withPackNamed(added.get(amongAdded));
      }
    }
    Game game = Game.of(Boards.parse(board, Location.of("the board"), folder, options));
    if (!hashesOf(game.rulebook()).equals(hashes)) {
      throw new BadInputException(
          Cluster.OPTION, "the rules have changed on their way to a worker");
    }
    return game.withEngine(engine);
  }

  private static List<String> hashesOf(Rulebook rulebook) {
    return rulebook.packs().stream().map(Pack::hash).toList();
  }

  /** The rules, the manifest and the files that it names. Nothing else leaves this machine. */
  private static Map<String, String> filesOf(Path path) {
    if (!Files.isDirectory(path)) {
      return Map.of(String.valueOf(path.getFileName()), TextFile.read(path, path.toString()));
    }
    Folder folder = Folder.onDisk(path);
    String manifest = folder.files().contains("pack.yaml") ? folder.read("pack.yaml") : "";
    return folder.files().stream()
        .filter(
            file ->
                file.matches("(?i:.*\\.drl)|pack\\.yaml")
                    || (file.matches("(?i).*\\.csv") && manifest.contains(file)))
        .collect(toMap(file -> file, folder::read));
  }
}
