package ruleboard.lsp.yaml;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import ruleboard.analysis.check.CheckTargets;
import ruleboard.analysis.check.PackHome;
import ruleboard.board.Location;
import ruleboard.formats.Origin;
import ruleboard.lsp.assist.Offer;
import ruleboard.lsp.project.Project;
import ruleboard.pack.Library;
import ruleboard.text.TextFile;
import ruleboard.text.UnsavedText;

/** The games, packs and boards that a file can name: the shipped ones, and those beside it. */
public final class Shelves {
  private final Project project;

  public Shelves(Project project) {
    this.project = project;
  }

  Stream<Offer> games(Path folder) {
    Library library = new Library(project.options());
    return Stream.concat(
        nearby(folder, true).map(pack -> offer(Origin.stem(pack.toString()), pack)),
        library.gameNames().stream()
            .flatMap(game -> library.shelved(game, null).stream())
            .map(Shelves::offer));
  }

  /** Takes whether one beside it goes by its path, as in a feature. */
  public Stream<Offer> packs(Path folder, Optional<String> game, boolean byPath) {
    Library library = new Library(project.options());
    Stream<Path> own =
        byPath ? Stream.concat(nearby(folder, true), nearby(folder, false)) : nearby(folder, false);
    return Stream.concat(
        own.map(
            pack ->
                offer(
                    !byPath
                        ? Origin.stem(pack.toString())
                        : pack.equals(folder) ? "." : folder.relativize(pack).toString(),
                    pack)),
        game.stream()
            .flatMap(
                name ->
                    library.packNames(name).stream()
                        .flatMap(pack -> library.shelved(name, pack).stream()))
            .map(Shelves::offer));
  }

  /** Takes what has been typed, whose folders are looked into. */
  public Stream<Offer> boards(Path folder, String typed) {
    String within = typed.substring(0, typed.lastIndexOf('/') + 1);
    Stream<Offer> own =
        Project.entriesOf(folder.resolve(TextFile.path(within))).stream()
            .filter(
                file ->
                    Files.isDirectory(file)
                        || (!CheckTargets.isRules(file) && CheckTargets.looksLikeBoard(file)))
            .map(
                file ->
                    Files.isDirectory(file)
                        ? Offer.of(within + file.getFileName() + "/", Offer.Kind.FILE, "A folder.")
                        : Offer.of(within + file.getFileName(), Offer.Kind.FILE, "A board.")
                            .at(new Location(file.toString(), 1, 1)));
    return Stream.concat(
        own,
        Origin.shippedNames().stream()
            .map(
                name ->
                    Offer.of(name, Offer.Kind.FILE, "A shipped board.")
                        .at(new Location(Origin.shippedBoard(name).orElseThrow().shown(), 1, 1))));
  }

  private static Stream<Path> nearby(Path folder, boolean areGames) {
    return Stream.concat(Stream.of(folder), Project.entriesOf(folder).stream())
        .filter(
            path ->
                Files.isDirectory(path)
                    ? UnsavedText.exists(path.resolve(CheckTargets.MANIFEST))
                    : CheckTargets.isRules(path) && CheckTargets.packOf(path).equals(path))
        .filter(pack -> PackHome.isGame(pack) == areGames);
  }

  private static Offer offer(String name, Path pack) {
    return Offer.of(name, Offer.Kind.FILE, "A pack beside this file.")
        .at(
            new Location(
                (Files.isDirectory(pack) ? pack.resolve(CheckTargets.MANIFEST) : pack).toString(),
                1,
                1));
  }

  private static Offer offer(Library.Shelved pack) {
    return Offer.of(pack.name(), Offer.Kind.FILE, pack.description())
        .at(new Location(pack.file(), 1, 1));
  }
}
