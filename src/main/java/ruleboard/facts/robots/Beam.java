package ruleboard.facts.robots;

import ruleboard.board.Direction;
import ruleboard.board.PublicApi;

/**
 * A board laser, as seen from a square in its line of fire.
 *
 * @param source the laser's own square
 * @param count how many beams it fires
 */
@PublicApi
public record Beam(Tile source, int count, Direction direction) {}
