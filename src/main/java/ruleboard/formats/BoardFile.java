package ruleboard.formats;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Problem;
import ruleboard.pack.Rulebook;

/**
 * A board that was read without errors, with its rules and where it came from.
 *
 * @param file the name that messages give it
 * @param text the file's text, with {@code \n} line ends
 * @param source its path, or null if it is shipped or was given as text
 * @param files every board file on disk that went into it, for watching
 */
public record BoardFile(
    Board board,
    Rulebook rulebook,
    String file,
    List<Problem> warnings,
    Places places,
    Kind kind,
    String text,
    @Nullable Path source,
    List<Path> files) {

  /** How a board is written. */
  public enum Kind {
    YAML,
    JOINED_YAML,
    TILE_GRID,
    TILED
  }

  /** Whether {@code BoardEditor} can change the text, and there is a file to save that in. */
  public boolean editableInPlace() {
    return kind == Kind.YAML && source != null;
  }

  /** The whole board as one YAML file: its own text, comments and all, if that is one. */
  public String asOneYaml() {
    return kind == Kind.YAML ? text : BoardWriter.write(board, rulebook);
  }

  /** This board under other rules than it was read with. */
  public BoardFile under(Rulebook other) {
    return new BoardFile(board, other, file, warnings, places, kind, text, source, files);
  }
}
