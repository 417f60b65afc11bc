package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.List;
import ruleboard.game.Seat;

/**
 * All that sets a playtest apart from another of the same game.
 *
 * @param denied a choice that the player in {@code deniedSeat} is not offered, or empty
 * @param starts where the players begin, in the words of their kit; none for the board's own
 */
public record Conditions(
    List<Seat> seats, long seed, int deniedSeat, String denied, List<String> starts)
    implements Serializable {
  public Conditions {
    seats = List.copyOf(seats);
    starts = List.copyOf(starts);
  }

  public Conditions(List<Seat> seats, long seed) {
    this(seats, seed, 0, "", List.of());
  }

  public Conditions seating(List<Seat> others) {
    return new Conditions(others, seed, deniedSeat, denied, starts);
  }

  public Conditions seeded(long other) {
    return new Conditions(seats, other, deniedSeat, denied, starts);
  }

  public Conditions denying(int seat, String choice) {
    return new Conditions(seats, seed, seat, choice, starts);
  }

  public Conditions from(List<String> places) {
    return new Conditions(seats, seed, deniedSeat, denied, places);
  }
}
