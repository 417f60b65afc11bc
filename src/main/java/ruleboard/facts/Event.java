package ruleboard.facts;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * One firing of a rule.
 *
 * @param round the round, or in a game of marks the move; 0 during setup
 * @param register 1 to 5, or 0 outside the registers
 * @param players the players whose facts it matched or changed
 * @param cause what brought it about, such as {@code belt} or {@code move2 700}, if a fact says so
 * @param matched not public API: the serial numbers of the facts that the rule matched
 */
@PublicApi
public record Event(
    Rule rule,
    int round,
    int register,
    String phase,
    List<Change> changes,
    Set<String> players,
    @Nullable String cause,
    List<Integer> matched) {

  public Event(
      Rule rule,
      int round,
      int register,
      String phase,
      List<Change> changes,
      Set<String> players,
      @Nullable String cause) {
    this(rule, round, register, phase, changes, players, cause, List.of());
  }

  /** Leaves out what was matched: serial numbers hold within one step only. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Event event && parts().equals(event.parts());
  }

  @Override
  public int hashCode() {
    return parts().hashCode();
  }

  private List<@Nullable Object> parts() {
    return Arrays.asList(rule, round, register, phase, changes, players, cause);
  }

  @Override
  public String toString() {
    return rule + ": " + changes.stream().map(Change::toString).collect(joining("; "));
  }

  /** This firing as a player may know it; none if all that it did is hidden from them. */
  public Optional<Event> viewOf(String player) {
    List<Change> seen = changes.stream().filter(change -> change.isSeenBy(player)).toList();
    return seen.isEmpty()
        ? Optional.empty()
        : Optional.of(new Event(rule, round, register, phase, seen, players, cause, matched));
  }
}
