package ruleboard.board;

import java.util.List;
import java.util.stream.Collectors;

/** A file or an option cannot be used. It carries every problem that was found. */
@PublicApi
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Problem> problems;

  public BadInputException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public BadInputException(Location location, String message) {
    this(List.of(Problem.error(location, message)));
  }

  public List<Problem> problems() {
    return problems;
  }
}
