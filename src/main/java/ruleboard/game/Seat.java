package ruleboard.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import ruleboard.board.PublicApi;

/** Who makes a player's choices. */
@PublicApi
public enum Seat {
  HUMAN,
  BOT,
  RANDOM,
  /** A bot that also plans for the other players, where a kit has one. */
  STRONG;

  /**
   * Whose view a screen that people share may show: that of its one person, or of no player if
   * there are several. With none there is nothing to hide. Not public API.
   */
  public static Optional<String> onlooker(List<Seat> seats, List<String> players) {
    int first = seats.indexOf(HUMAN);
    return first < 0
        ? Optional.empty()
        : Optional.of(first == seats.lastIndexOf(HUMAN) ? players.get(first) : "");
  }

  /** The players whom people play. Not public API. */
  public static List<String> people(List<Seat> seats, List<String> players) {
    return IntStream.range(0, seats.size())
        .filter(seat -> seats.get(seat) == HUMAN)
        .mapToObj(players::get)
        .toList();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
