package ruleboard.scenario.run;

import java.util.List;
import ruleboard.board.Location;
import ruleboard.board.Problem;

/**
 * A scenario that failed.
 *
 * @param location the step that failed, or the scenario if it failed at its end
 * @param scenario its name, and for an outline the row of examples
 * @param step the step as it ran, or empty
 * @param faults errors that lie outside the feature: in a board, a pack, a rule or an option
 */
public record Failure(
    Location location,
    String scenario,
    String step,
    String message,
    List<Problem> faults,
    String verdict) {
  @Override
  public String toString() {
    String said = step.isEmpty() ? "" : step.indent(2);
    return "%s: %s: %s\n%s%s"
        .formatted(location, verdict, scenario, said, message.indent(4).replaceAll("(?m) +$", ""));
  }
}
