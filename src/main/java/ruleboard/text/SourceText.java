package ruleboard.text;

import java.util.Arrays;
import ruleboard.board.Location;
import ruleboard.board.Problem;

/** A text with {@code \n} line ends, which knows where in its file each character lies. */
public final class SourceText {
  private final String file;
  private final String text;
  private final int linesBefore;
  private final int columnsBefore;
  private final int[] lineStarts;

  /** The text of a whole file. */
  public SourceText(String file, String text) {
    this(Location.of(file), text);
  }

  /** A text within a larger file, whose lines all begin in the column of {@code start}. */
  public SourceText(Location start, String text) {
    this.text = text;
    file = start.file();
    linesBefore = Math.max(0, start.line() - 1);
    columnsBefore = Math.max(0, start.column() - 1);
    int[] starts = new int[16];
    int count = 1;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      starts = count < starts.length ? starts : Arrays.copyOf(starts, count * 2);
      starts[count++] = end + 1;
    }
    lineStarts = Arrays.copyOf(starts, count);
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** The line, counted from 0, that holds the character at an offset. */
  public int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, Math.max(0, offset));
    return found >= 0 ? found : -found - 2;
  }

  public int lineStart(int line) {
    return line < lineStarts.length ? lineStarts[line] : text.length();
  }

  /** The offset of a line's end, before its {@code \n}. */
  public int lineEnd(int line) {
    return line + 1 < lineStarts.length ? lineStarts[line + 1] - 1 : text.length();
  }

  public String line(int line) {
    return text.substring(lineStart(line), lineEnd(line));
  }

  public Location locate(int offset) {
    int line = lineAt(offset);
    return new Location(
        file, linesBefore + line + 1, columnsBefore + offset - lineStarts[line] + 1);
  }

  /** The problem with its source line, if it points into this text and has none yet. */
  public Problem quote(Problem problem) {
    int line = problem.location().line() - linesBefore - 1;
    boolean here = problem.location().file().equals(file) && line >= 0 && line < lineCount();
    return here && problem.sourceLine().isEmpty()
        ? problem.withSourceLine(" ".repeat(columnsBefore) + line(line))
        : problem;
  }
}
