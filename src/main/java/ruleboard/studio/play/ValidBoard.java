package ruleboard.studio.play;

import ruleboard.formats.BoardFile;
import ruleboard.picture.SvgPicture;
import ruleboard.studio.worker.BoardVersion;

/** What is on the bench: a good board, and the same in the form that the child process takes. */
public record ValidBoard(BoardFile file, BoardVersion edition) {
  SvgPicture picture() {
    return SvgPicture.of(file.board(), file.rulebook());
  }

  /** Whether the two would play alike, whatever their comments and layout. */
  boolean playsLike(ValidBoard other) {
    return file.board().equals(other.file.board())
        && edition.ruleHashes().equals(other.edition.ruleHashes());
  }
}
