package ruleboard.board;

/** A numbered thing that stands on a square for now, such as a robot or a flag. */
@PublicApi
public record Standee(String noun, int number, Square at, Direction facing, boolean down) {}
