package ruleboard.board;

/** Where a robot starts, and the way it faces. */
@PublicApi
public record Dock(Square at, Direction facing) {}
