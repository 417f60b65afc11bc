package ruleboard.board;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong or doubtful in a file.
 *
 * @param sourceLine the line of the file that the location points into, or empty
 * @param square the square of the board that it is about, if any
 */
@PublicApi
public record Problem(
    Severity severity,
    Location location,
    String message,
    String sourceLine,
    @Nullable Square square) {

  private static final int LONGEST_EXCERPT = 160;

  /** How much a problem matters. Only an error stops a command. */
  public enum Severity {
    ERROR,
    WARNING,
    NOTE
  }

  public static Problem error(Location location, String message) {
    return new Problem(Severity.ERROR, location, message, "", null);
  }

  public static Problem warning(Location location, String message) {
    return new Problem(Severity.WARNING, location, message, "", null);
  }

  public static Problem note(Location location, String message) {
    return new Problem(Severity.NOTE, location, message, "", null);
  }

  public Problem withSourceLine(String line) {
    return new Problem(severity, location, message, line, square);
  }

  public Problem on(Square where) {
    return new Problem(severity, location, message, sourceLine, where);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The one-line form, followed by the source line with a caret under the column. */
  public String withExcerpt() {
    if (sourceLine.isBlank()) {
      return toString();
    }
    int caret = Math.max(0, Math.min(location.column() - 1, sourceLine.length()));
    int from = caret < LONGEST_EXCERPT ? 0 : caret - LONGEST_EXCERPT / 2;
    String shown =
        sourceLine.substring(from, Math.min(sourceLine.length(), from + LONGEST_EXCERPT));
    return "%s\n    %s\n    %s^"
        .formatted(this, shown.replaceAll("\\p{Cntrl}", " "), " ".repeat(caret - from));
  }

  @Override
  public String toString() {
    String label =
        switch (severity) {
          case ERROR -> "";
          case WARNING -> "warning: ";
          case NOTE -> "note: ";
        };
    return location + ": " + label + message;
  }
}
