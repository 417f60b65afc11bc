package ruleboard.worker;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.Problem;

/** A {@link Problem} as JSON carries it. */
public record Remark(
    String severity,
    String file,
    int line,
    int column,
    String message,
    String sourceLine,
    @Nullable String square) {
  public static Remark of(Problem problem) {
    Location at = problem.location();
    return new Remark(
        problem.severity().name().toLowerCase(Locale.ROOT),
        at.file(),
        at.line(),
        at.column(),
        problem.message(),
        problem.sourceLine(),
        problem.square() == null ? null : problem.square().toString());
  }

  public static List<Remark> of(List<Problem> problems) {
    return problems.stream().map(Remark::of).toList();
  }

  /** An error that belongs to no file. */
  public static Remark error(String message) {
    return new Remark("error", "", 0, 0, message, "", null);
  }

  public Problem asProblem() {
    return new Problem(
        Problem.Severity.valueOf(severity.toUpperCase(Locale.ROOT)),
        new Location(file.isEmpty() ? "ruleboard" : file, line, column),
        message,
        sourceLine,
        null);
  }

  public Remark saying(String other) {
    return new Remark(severity, file, line, column, other, sourceLine, square);
  }

  @Override
  public String toString() {
    return file.isEmpty()
        ? message
        : new Location(file, line, column).fileAndLine() + ": " + message;
  }
}
