package ruleboard.game.save;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;

/**
 * A game as its file keeps it. The file names its packs and never holds their code, or a path to
 * it, so opening one runs nothing that its reader has not chosen to.
 *
 * @param board the board, with every added pack among its own
 * @param hashes the hash that each pack had, by name
 * @param places where each choice stands in the file
 * @param startPlace where the start stands in the file
 */
public record SavedGame(
    BoardFile board,
    Map<String, String> hashes,
    Transcript transcript,
    List<Location> places,
    Location startPlace) {
  /** The latest format. A game is written in the earliest that holds it. */
  static final int FORMAT = 3;

  /**
   * Reads a saved game.
   *
   * @param options gives packs that are not shipped, and wins over the file's settings
   */
  public static SavedGame read(Path file, RuleOptions options) {
    String name = file.toString();
    return parse(name, TextFile.read(file, name), options);
  }

  /** The same from its text. */
  public static SavedGame parse(String name, String text, RuleOptions options) {
    return new SavedGameReader(new SourceText(name, text)).read(options);
  }

  public static String textOf(Recording recording) {
    return new SavedGameWriter(recording).text();
  }

  /** The packs that are new, or not as they were when the game was saved. */
  public List<String> changedPacks() {
    return board.rulebook().packs().stream()
        .filter(pack -> !pack.hash().equals(hashes.get(pack.name())))
        .map(Pack::name)
        .toList();
  }

  /** Where in the file a replay went otherwise. */
  public Location placeOf(Recording.Difference difference) {
    return difference.entry() < 0 ? startPlace : places.get(difference.entry());
  }
}
