package ruleboard.facts;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;
import ruleboard.board.PublicApi;

/**
 * One firing of a rule.
 *
 * @param round the round, or in a game of marks the move; 0 during setup
 * @param register 1 to 5, or 0 outside the registers
 * @param players the players whose facts it matched or changed
 * @param cause what brought it about, such as {@code belt} or {@code move2 700}, if a fact says so
 * @param match not public API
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
    Match match) {

  /**
   * What a rule matched. Not public API.
   *
   * @param serials the serial numbers of the facts
   * @param owners the players whose facts they are
   * @param seenBy the only players who see all that the condition read, or null if all do
   */
  public record Match(List<Integer> serials, Set<String> owners, @Nullable Set<String> seenBy) {

    public boolean isSeenBy(String player) {
      return seenBy == null || seenBy.contains(player);
    }
  }

  /** Stands for any rule whose name would tell of what is hidden. */
  private static final Rule UNTOLD =
      new Rule("a rule that reads a secret", Location.of("hidden"), "", null, "", null);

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

  /**
   * This firing as a player may know it; none if all that it did is hidden from them. If it read
   * what is hidden from them, they learn what changed, and not by which rule.
   */
  public Optional<Event> viewOf(String player) {
    boolean isTold = match.isSeenBy(player);
    List<Change> seen =
        changes.stream()
            .filter(change -> change.isSeenBy(player) && (isTold || change.lasting()))
            .toList();
    if (seen.isEmpty()) {
      return Optional.empty();
    }
    Match told = isTold ? match : new Match(List.of(), Set.of(), Set.of());
    return Optional.of(
        new Event(
            isTold ? rule : UNTOLD,
            round,
            register,
            phase,
            seen,
            playersOf(told, seen),
            isTold ? cause : null,
            told));
  }

  /** The players whose facts a firing matched or changed. Not public API. */
  public static Set<String> playersOf(Match match, List<Change> changes) {
    Set<String> players = new TreeSet<>(match.owners());
    changes.stream().map(Change::player).filter(Objects::nonNull).forEach(players::add);
    return Collections.unmodifiableSet(players);
  }
}
