package ruleboard.studio;

import ruleboard.formats.BoardFile;
import ruleboard.picture.SvgPicture;

/** What is on the bench: a good board, and the same in the form that the child process takes. */
record Subject(BoardFile file, Edition edition) {
  SvgPicture picture() {
    return SvgPicture.of(file.board(), file.rulebook().elements());
  }

  /** Whether the two would play alike, whatever their comments and layout. */
  boolean playsLike(Subject other) {
    return file.board().equals(other.file.board())
        && edition.ruleHashes().equals(other.edition.ruleHashes());
  }
}
