package ruleboard.pack;

import java.util.Map;
import ruleboard.board.Location;

/**
 * A kind of board element that a pack declares.
 *
 * @param token its token in a grid, or empty if it has none
 * @param attributes each attribute's default, whose type is the attribute's type
 * @param glyph a character or two to draw it with
 * @param colour a {@code #rgb} or {@code #rrggbb} colour
 */
public record ElementType(
    String name,
    String description,
    String token,
    Map<String, Object> attributes,
    String glyph,
    String colour,
    Location location) {}
