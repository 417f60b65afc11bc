package ruleboard.studio.edit;

import java.util.Optional;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.formats.BoardFile;
import ruleboard.formats.edit.JoinedEditor;
import ruleboard.pack.RuleOptions;
import ruleboard.text.Words;

/**
 * What saving a painting would do.
 *
 * @param whyNewFile why it cannot be saved in place, or empty
 * @param joined the edit of a joined course's files, if it is one
 */
record SavePlan(String whyNewFile, Optional<JoinedEditor> joined) {
  static final SavePlan IN_PLACE = new SavePlan("", Optional.empty());

  /** Takes the board's file, and the board as it is painted. */
  static SavePlan of(BoardFile file, Board painted, RuleOptions options) {
    if (file.source() == null) {
      return newFile("This board comes with Ruleboard, so your version gets a file of its own.");
    }
    if (file.kind() != BoardFile.Kind.JOINED_YAML) {
      return file.editableInPlace()
          ? IN_PLACE
          : newFile(
              "This board is imported. The original stays as it is, and your version is written as YAML.");
    }
    try {
      return painted.equals(file.board())
          ? IN_PLACE
          : new SavePlan("", Optional.of(JoinedEditor.plan(file, painted, options)));
    } catch (BadInputException impossible) {
      return newFile(Words.capital(impossible.problems().get(0).message()) + ".");
    }
  }

  private static SavePlan newFile(String why) {
    return new SavePlan(why, Optional.empty());
  }
}
