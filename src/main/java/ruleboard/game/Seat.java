package ruleboard.game;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import ruleboard.board.PublicApi;

/** Who makes a player's choices. */
@PublicApi
public enum Seat {
  HUMAN,
  BOT,
  RANDOM,
  /** A bot that thinks much longer. */
  STRONG,
  /** A bot that thinks only briefly. */
  WEAK;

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
