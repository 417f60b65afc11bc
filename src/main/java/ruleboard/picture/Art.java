package ruleboard.picture;

/**
 * A drawing for one square, whose centre is at 0, 0 and whose sides are at -30 and 30.
 *
 * @param name what it shows, in letters, digits and hyphens
 */
public record Art(String name, String svg) {}
