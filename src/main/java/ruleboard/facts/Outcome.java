package ruleboard.facts;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * The end of the game. Once a rule has inserted one, the game stops when the phase does, or in a
 * register when the register does. If there are several, the first counts, and if that is a win, it
 * is shared with the winners of the others.
 *
 * @param winner the first of the winners, if any
 */
@PublicApi
public record Outcome(Result result, @Nullable String winner, List<String> winners) {
  /** How a game ended. */
  public enum Result {
    WON,
    DRAW,
    UNFINISHED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Outcome {
    winners = List.copyOf(winners);
  }

  public static Outcome wonBy(String player) {
    return new Outcome(Result.WON, player, List.of(player));
  }

  /** A shared win. Each winner is a player's name, or a robot or its number. */
  public static Outcome wonBy(List<?> players) {
    List<String> names =
        players.stream()
            .map(
                player ->
                    player instanceof Owned owned ? owned.getPlayer() : String.valueOf(player))
            .distinct()
            .toList();
    return new Outcome(Result.WON, names.isEmpty() ? null : names.get(0), names);
  }

  public static Outcome draw() {
    return new Outcome(Result.DRAW, null, List.of());
  }

  public static Outcome unfinished() {
    return new Outcome(Result.UNFINISHED, null, List.of());
  }

  /** Such as "draw" or "won by 1, 3". */
  public String inWords() {
    return winners.isEmpty() ? result.toString() : "won by " + String.join(", ", winners);
  }

  @Override
  public String toString() {
    return "the outcome: " + inWords();
  }
}
