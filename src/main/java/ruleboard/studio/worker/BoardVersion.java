package ruleboard.studio.worker;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.WrittenOptions;

/**
 * A board and its rules at one moment, as the child process needs them to load the game.
 *
 * @param file the name that messages give the board
 * @param original what to read for exact lines, if the text is not the board's own
 * @param ruleHashes changes whenever a rule file does; the child reads those files itself
 */
public record BoardVersion(
    String file,
    String yaml,
    @Nullable String original,
    List<String> ruleHashes,
    WrittenOptions written) {

  public static BoardVersion of(BoardFile file, String name, RuleOptions options) {
    return new BoardVersion(
        file.file(),
        file.asOneYaml(),
        file.kind() == BoardFile.Kind.YAML ? null : name,
        hashesOf(file),
        WrittenOptions.of(options));
  }

  static List<String> hashesOf(BoardFile file) {
    return file.rulebook().packs().stream().map(Pack::hash).toList();
  }

  BoardFile read() {
    return read(options());
  }

  BoardFile read(RuleOptions under) {
    return Boards.parse(yaml, new Location(file, 1, 1), Path.of(""), under);
  }

  /** The board with the places of its parts in the files that the designer edits. */
  BoardFile readOriginal() {
    return original == null ? read() : Boards.read(original, options());
  }

  RuleOptions options() {
    return written.read();
  }
}
