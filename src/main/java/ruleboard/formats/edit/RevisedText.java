package ruleboard.formats.edit;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.regex.Pattern;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.pack.RuleOptions;

/**
 * The text of a changed board, for a file of its own.
 *
 * @param isRewritten whether the board's own text could not be kept
 */
public record RevisedText(String text, boolean isRewritten) {
  private static final Pattern COMMENT = Pattern.compile("(?m)(?:^|[ \\t])(#.*\\p{L}.*)$");

  /**
   * It is the board's own text with the changes made, if that reads right from the folder.
   * Otherwise, as when parts are out of reach, it is one grid under the comments of that text.
   */
  public static RevisedText of(BoardFile file, Board changed, RuleOptions options, Path folder) {
    try {
      String text =
          file.kind() == BoardFile.Kind.JOINED_YAML
              ? BoardEditor.editJoining(file, file.text(), changed)
              : BoardEditor.edit(file, changed, options);
      return Boards.parse(text, Location.of(file.file()), folder, options).board().equals(changed)
          ? new RevisedText(text, false)
          : flat(file, changed);
    } catch (BadInputException notFromThere) {
      return flat(file, changed);
    }
  }

  private static RevisedText flat(BoardFile file, Board changed) {
    boolean isYaml =
        file.kind() == BoardFile.Kind.YAML || file.kind() == BoardFile.Kind.JOINED_YAML;
    return new RevisedText(
        COMMENT
                .matcher(isYaml ? file.text() : "")
                .results()
                .map(comment -> comment.group(1) + "\n")
                .collect(joining())
            + BoardWriter.write(changed, file.rulebook()),
        true);
  }
}
