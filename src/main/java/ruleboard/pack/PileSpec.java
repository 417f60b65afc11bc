package ruleboard.pack;

import java.util.List;

/**
 * A pile as a pack declares it.
 *
 * @param ofPlayer whether each player has one
 * @param starts the sets of cards that it holds at first
 * @param sides those of its dice, or 0 if it is for cards
 */
public record PileSpec(String name, boolean ofPlayer, Seen seenBy, List<String> starts, int sides) {
  /** Who sees the cards in a pile. */
  public enum Seen {
    ALL,
    OWNER,
    NOBODY
  }
}
