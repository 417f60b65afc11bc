package ruleboard.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.board.Square;

/** Collects the problems of one text, so that all of them are reported in one run. */
public final class Findings {
  private static final int MOST_ERRORS = 200;
  private static final int LONGEST_QUOTE = 60;

  private final SourceText source;
  private final Set<Problem> errors = new LinkedHashSet<>();
  private final List<Problem> warnings = new ArrayList<>();

  public Findings(SourceText source) {
    this.source = source;
  }

  /** What someone typed, in quotes, on one line and short enough for a message. */
  public static String quoted(String typed) {
    boolean fits = typed.length() <= LONGEST_QUOTE;
    String shown = fits ? typed : typed.substring(0, LONGEST_QUOTE) + "...";
    return '"' + shown.replaceAll("\\p{Cc}", " ") + '"';
  }

  public SourceText source() {
    return source;
  }

  public void error(int offset, String message) {
    add(Problem.error(source.locate(offset), withHint(offset, message)));
  }

  public void error(int offset, Square square, String message) {
    add(Problem.error(source.locate(offset), withHint(offset, message)).on(square));
  }

  /** Adds a problem, which may be about another file. */
  public void add(Problem problem) {
    if (!problem.isError()) {
      warnings.add(source.quote(problem));
    } else if (!isFull()) {
      errors.add(source.quote(problem));
    }
  }

  /** Adds an error after which reading cannot go on, and gives the exception to throw. */
  public BadInputException fatal(int offset, String message) {
    error(offset, message);
    return new BadInputException(errors());
  }

  public boolean hasErrors() {
    return !errors.isEmpty();
  }

  /** Whether there are so many errors that further ones are dropped. */
  public boolean isFull() {
    return errors.size() >= MOST_ERRORS;
  }

  /** The errors: those of other files first, then this text's from top to bottom. */
  public List<Problem> errors() {
    List<Problem> sorted = new ArrayList<>(errors);
    sorted.sort(
        Comparator.comparingLong(
            problem -> {
              Location at = problem.location();
              return at.file().equals(source.file()) ? ((long) at.line() << 32) + at.column() : -1;
            }));
    if (isFull()) {
      Location last = sorted.get(sorted.size() - 1).location();
      sorted.add(Problem.error(last, "stopped after " + MOST_ERRORS + " errors"));
    }
    return sorted;
  }

  public List<Problem> warnings() {
    return List.copyOf(warnings);
  }

  public void throwIfErrors() {
    if (hasErrors()) {
      throw new BadInputException(errors());
    }
  }

  private String withHint(int offset, String message) {
    boolean isNamed =
        message.contains("no-break") || message.contains("full-width") || message.contains("U+");
    return isNamed || isFull()
        ? message
        : message + Lookalikes.hint(source.line(source.lineAt(offset)).replaceFirst("\\s#.*", ""));
  }
}
