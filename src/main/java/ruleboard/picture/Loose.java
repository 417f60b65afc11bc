package ruleboard.picture;

/**
 * Something that players move by hand, and so need as a token.
 *
 * @param art one square's drawing
 */
public record Loose(String name, String art) {}
