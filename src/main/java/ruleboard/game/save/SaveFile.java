package ruleboard.game.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.pack.RuleOptions;
import ruleboard.text.FileKind;
import ruleboard.text.OutputFile;
import ruleboard.text.TextFile;

/** The file in which a game is kept while it is played. It holds the seed, and so every secret. */
public final class SaveFile implements AutoCloseable {
  private static final FileKind KIND =
      FileKind.of(
              "saved game",
              text ->
                  Stream.of("seed", "packs", "board", "choices")
                      .allMatch(key -> hasLine(text, key, "")))
          .asSecret();

  private final OutputFile file;
  private @Nullable SavedGameWriter writer;

  private SaveFile(OutputFile file) {
    this.file = file;
  }

  /** Takes a file that is new, or holds a saved game, until it is closed. */
  public static SaveFile open(Path path) {
    return new SaveFile(OutputFile.open(path, KIND));
  }

  /** Takes the file of a game that is to go on. */
  public static SaveFile resume(Path path, RuleOptions options) {
    // What is wrong with the file is told as for any game that is read.
    SavedGame.read(path, options);
    return open(path);
  }

  public Path path() {
    return file.path();
  }

  /** The game that the file held when it was taken. */
  public SavedGame read(RuleOptions options) {
    return SavedGame.parse(path().toString(), file.found(), options);
  }

  public boolean holdsGame() {
    return !file.found().isBlank();
  }

  /** Whether it held a game in which something was chosen, and that can go on. */
  public boolean holdsUnfinishedGame() {
    String text = file.found();
    return holdsGame()
        && !hasLine(text, "choices", "\\s*\\[\\s*]")
        && !hasLine(text, "result", "\\W*(won|draw)");
  }

  /** Refuses to replace the game that it held. */
  public BadInputException refusal() {
    return new BadInputException(
        Location.of(path().toString()),
        holdsUnfinishedGame()
            ? "this file holds an unfinished game; --resume goes on with it, and --force replaces it"
            : "this file holds a game; choose another name, or replace it with --force");
  }

  /** Saves a game under the next free name beside this file, as in {@code game-1.yaml}. */
  public Path keepCopy(Recording recording) {
    String name = String.valueOf(path().getFileName());
    Path copy =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(
                number ->
                    path()
                        .resolveSibling(
                            name.replaceFirst("(?<=.)(\\.[^.]*)?$", "-" + number + "$1")))
            .filter(each -> !Files.exists(each, LinkOption.NOFOLLOW_LINKS))
            .findFirst()
            .orElseThrow();
    OutputFile.write(copy, FileKind.NEW.asSecret(), new SavedGameWriter(recording).text());
    return copy;
  }

  /** Writes a game as it stands. */
  public void write(Recording recording) {
    writer = writer == null || !writer.isOf(recording) ? new SavedGameWriter(recording) : writer;
    String text = writer.text();
    if (text.getBytes(UTF_8).length > TextFile.MAX_BYTES) {
      throw new BadInputException(
          Location.of(path().toString()),
          "the game has outgrown the 1 MiB that a file may hold; the file keeps it up to the last choice");
    }
    file.write(text);
  }

  @Override
  public void close() {
    file.close();
  }

  private static boolean hasLine(String text, String key, String value) {
    return Pattern.compile("(?im)^[\"']?" + key + "[\"']?\\s*:" + value).matcher(text).find();
  }
}
