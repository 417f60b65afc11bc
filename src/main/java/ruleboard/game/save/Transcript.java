package ruleboard.game.save;

import java.util.List;
import java.util.Map;
import ruleboard.game.Choice;
import ruleboard.game.Seat;

/**
 * All that it takes to play a game again under its rules, and to notice if it goes otherwise.
 *
 * @param format the format of saved games whose words it is in
 * @param start what setup changed
 */
public record Transcript(
    int format, List<Seat> seats, long seed, Map<String, String> start, List<Entry> entries) {
  /** A choice, and what had changed when the next was due. */
  public record Entry(Choice choice, Map<String, String> then) {}
}
