package ruleboard.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.board.UnreadableFileException;
import ruleboard.pack.RuleOptions;
import ruleboard.text.SourceText;
import ruleboard.text.TextFile;

/**
 * Reads boards in every format. A file with errors gives a {@link BadInputException} that holds all
 * of them, and one that cannot be opened an {@link UnreadableFileException}.
 */
public final class Boards {
  private Boards() {}

  /** Reads a file or, if there is none of that name, a shipped board. */
  public static BoardFile read(String fileOrShippedName, RuleOptions options) {
    return read(fileOrShippedName, Path.of(""), options);
  }

  /** Reads a file whose path is relative to a folder, or else a shipped board. */
  public static BoardFile read(String fileOrShippedName, Path relativeTo, RuleOptions options) {
    return new Loader(options, null).load(Origin.find(fileOrShippedName, relativeTo));
  }

  /** Reads a board whose Tiled maps number some tiles as a YAML file says, if one is given. */
  public static BoardFile readWithTiles(String file, @Nullable Path tiles, RuleOptions options) {
    return new Loader(options, tiles).load(Origin.find(file, Path.of("")));
  }

  /**
   * Reads YAML that is no file of its own.
   *
   * @param start where its first character lies; every line is taken to begin in that column
   * @param folder what the paths of joined boards are relative to
   */
  public static BoardFile parse(String yaml, Location start, Path folder, RuleOptions options) {
    return new Loader(options, null).parse(new SourceText(start, TextFile.normalise(yaml)), folder);
  }

  /** The names of the shipped boards, sorted. */
  public static List<String> shippedNames() {
    return Origin.shippedNames();
  }

  /** The boards in the jar, whatever folder stands in for them. */
  public static Stream<Board> inJar() {
    return Origin.inJar().stream()
        .map(origin -> new Loader(RuleOptions.NONE, null).load(origin).board());
  }
}
