package ruleboard.board;

/** A board laser, mounted on the wall behind it. */
@PublicApi
public record Laser(Square at, Direction fires, int beams) {}
