package ruleboard.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;
import ruleboard.text.yaml.Mention;
import ruleboard.text.yaml.Scalars;

/** Notes the packs that a file names and that lie beside it, where nobody has asked for them. */
final class NearbyPacks {
  /** Where a pack may lie, from the folder of the file that names it. */
  private static final List<String> SHELVES = List.of("", "rules", "..", "../rules");

  private final Map<Path, Location> found = new LinkedHashMap<>();

  /** Takes the game, in whose own folder a pack may also lie. */
  Optional<PackSource> find(Mention name, String game, Predicate<PackSource> wanted) {
    if (name.location().line() == 0 || !Scalars.isName(name.text())) {
      return Optional.empty();
    }
    Path folder = TextFile.path(name.location().file()).resolveSibling("");
    Optional<PackSource> pack =
        SHELVES.stream()
            .map(folder::resolve)
            .flatMap(shelf -> Stream.of(shelf, shelf.resolve(game)))
            .flatMap(
                shelf ->
                    Stream.of(
                        shelf.resolve(name.text()), shelf.resolve(name.text() + PackSource.DRL)))
            .filter(
                path ->
                    Files.isDirectory(path)
                        || !UnsavedText.exists(path.resolveSibling(PackSource.MANIFEST)))
            .map(NearbyPacks::shortest)
            .flatMap(path -> at(path).stream())
            .filter(wanted)
            .findFirst();
    pack.map(PackSource::path)
        .ifPresent(path -> found.putIfAbsent(shortest(path), name.location()));
    return pack;
  }

  void refuseAny() {
    if (!found.isEmpty()) {
      throw new UnaskedPacksException(
          found.values().iterator().next(), List.copyOf(found.keySet()));
    }
  }

  private static Optional<PackSource> at(Path path) {
    try {
      return PackFinder.atPath(
          Files.isDirectory(path) ? path.resolve(".").toString() : path.toString());
    } catch (BadInputException noPack) {
      return Optional.empty();
    }
  }

  /** A path that leaves the working folder and comes back to it would puzzle its reader. */
  private static Path shortest(Path path) {
    Path here = Path.of("").toAbsolutePath();
    Path whole = path.toAbsolutePath().normalize();
    return !path.isAbsolute() && whole.startsWith(here) ? here.relativize(whole) : path.normalize();
  }
}
