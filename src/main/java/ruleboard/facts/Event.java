package ruleboard.facts;

import static java.util.stream.Collectors.joining;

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
 */
@PublicApi
public record Event(
    Rule rule,
    int round,
    int register,
    String phase,
    List<Change> changes,
    Set<String> players,
    @Nullable String cause) {

  @Override
  public String toString() {
    return rule + ": " + changes.stream().map(Change::toString).collect(joining("; "));
  }

  /** This firing as a player may know it; none if all that it did is hidden from them. */
  public Optional<Event> viewOf(String player) {
    List<Change> seen = changes.stream().filter(change -> change.isSeenBy(player)).toList();
    return seen.isEmpty()
        ? Optional.empty()
        : Optional.of(new Event(rule, round, register, phase, seen, players, cause));
  }
}
