package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.List;
import ruleboard.game.Seat;

/**
 * All that sets a playtest apart from another of the same game.
 *
 * @param denied a choice that the player in {@code deniedSeat} is not offered, or empty
 * @param starts where the players begin, in the words of their kit; none for the board's own
 * @param watchesAll whether all games are watched closely, even if only random players play
 */
public record Conditions(
    List<Seat> seats,
    long seed,
    int deniedSeat,
    String denied,
    List<String> starts,
    boolean watchesAll)
    implements Serializable {
  public Conditions {
    seats = List.copyOf(seats);
    starts = List.copyOf(starts);
  }

  public Conditions(List<Seat> seats, long seed) {
    this(seats, seed, 0, "", List.of(), false);
  }

  public Conditions seating(List<Seat> others) {
    return new Conditions(others, seed, deniedSeat, denied, starts, watchesAll);
  }

  public Conditions seeded(long other) {
    return new Conditions(seats, other, deniedSeat, denied, starts, watchesAll);
  }

  public Conditions denying(int seat, String choice) {
    return new Conditions(seats, seed, seat, choice, starts, watchesAll);
  }

  public Conditions from(List<String> places) {
    return new Conditions(seats, seed, deniedSeat, denied, places, watchesAll);
  }

  public Conditions watchingAll() {
    return new Conditions(seats, seed, deniedSeat, denied, starts, true);
  }
}
