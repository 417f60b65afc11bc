package ruleboard.board;

import java.util.Map;

/**
 * A card as a pack or a board lists it. Not public API.
 *
 * @param title its name as it was written
 * @param count how many copies there are
 * @param attributes all else that is said of it, by names in lower case
 */
public record CardKind(String title, int count, Map<String, String> attributes) {
  /** Its title as one word, so that it can stand in a list of moves. */
  public String name() {
    return title.replaceAll("[\\s,;]+", "-");
  }
}
