package ruleboard.scenario;

import java.util.List;
import java.util.Set;
import ruleboard.board.Problem;

/** A step does not hold, or cannot be carried out. The message is for someone who knows no Java. */
public final class StepFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Set<String> players;
  private final transient List<Problem> faults;

  public StepFailure(String message) {
    this(message, Set.of(), List.of());
  }

  /**
   * A failure with more to it than its message.
   *
   * @param players whose pieces are wrong, so that the rules that touched them can be shown
   * @param faults errors outside the feature: in a board, a pack, a rule or an option
   */
  public StepFailure(String message, Set<String> players, List<Problem> faults) {
    super(message, null, false, false);
    this.players = players;
    this.faults = faults;
  }

  public static StepFailure about(String player, String message) {
    return new StepFailure(message, Set.of(player), List.of());
  }

  /** Fails unless two values are equal, and then shows one beside the other. */
  public static void expect(String subject, Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new StepFailure(mismatch(subject, expected, actual));
    }
  }

  public static String mismatch(String subject, Object expected, Object actual) {
    return "%s\n  expected: %s\n  actual:   %s".formatted(subject, expected, actual);
  }

  Set<String> players() {
    return players;
  }

  public List<Problem> faults() {
    return faults;
  }

  /** Reports show this, and a class name would only confuse their readers. */
  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return String.valueOf(getMessage());
  }
}
