package ruleboard.rules.drl;

import java.util.stream.IntStream;
import ruleboard.board.Problem;

/** What is wrong with a piece of a rule. Whoever knows the piece's line makes an error of it. */
public final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String word;

  /** Takes the word to point at, which may be empty. */
  public Mistake(String word, String message) {
    super(message);
    this.word = word;
  }

  /** The error, on the first of some lines that has the word. */
  public Problem in(ParsedFile file, int first, int last) {
    String written = MergedPacks.asWritten(word);
    int line =
        IntStream.rangeClosed(first, last)
            .filter(each -> file.file().line(each).contains(written))
            .findFirst()
            .orElse(first);
    return file.errorAtWord(line, written, String.valueOf(getMessage()));
  }

  /** The same where only the rule is known. */
  public Problem in(WrittenRule rule) {
    return rule.errorAt(word, String.valueOf(getMessage()));
  }
}
