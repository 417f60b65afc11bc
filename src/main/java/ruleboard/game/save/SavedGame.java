package ruleboard.game.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.facts.Outcome;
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
  static final int FORMAT = 2;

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
    return SavedGameWriter.write(recording);
  }

  /** Writes a game as it stands. A reader sees the old file or the new one, and never a part. */
  public static void write(Path file, Recording recording) {
    String text = textOf(recording);
    if (text.getBytes(UTF_8).length > TextFile.MAX_BYTES) {
      throw new BadInputException(
          Location.of(file.toString()),
          "the game has outgrown the 1 MiB that a file may hold; the file keeps it up to the last choice");
    }
    TextFile.write(file, text);
  }

  /** Refuses to let a game be saved over any file but an earlier saved game. */
  public static void checkReplaceable(Path file) {
    if (Files.isRegularFile(file)) {
      String text = TextFile.read(file, file.toString());
      if (!text.isBlank() && text.lines().noneMatch(line -> line.startsWith("choices:"))) {
        throw new BadInputException(
            Location.of(file.toString()),
            "this file is no saved game, and would be lost; choose another name");
      }
    }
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

  /** Whether a file holds a game in which something was chosen, and that can go on. */
  public static boolean isUnfinished(Path file) {
    List<String> lines =
        Files.isRegularFile(file)
            ? TextFile.read(file, file.toString()).lines().toList()
            : List.of();
    return lines.contains("choices:") && lines.contains("result: " + Outcome.Result.UNFINISHED);
  }

  /** Refuses to let an unfinished game be replaced. */
  public static void checkFinished(Path file) {
    if (isUnfinished(file)) {
      throw new BadInputException(
          Location.of(file.toString()),
          "this file holds an unfinished game; --resume goes on with it, and --force replaces it");
    }
  }
}
