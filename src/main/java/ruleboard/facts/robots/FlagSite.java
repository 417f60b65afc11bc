package ruleboard.facts.robots;

import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.Square;

/** Where a board puts a flag. */
public record FlagSite(Square at) implements Fixture {
  @Override
  public String noun() {
    return Fixtures.FLAG;
  }

  @Override
  public Direction way() {
    return Direction.NORTH;
  }

  @Override
  public FlagSite moved(Square to, int quarters) {
    return new FlagSite(to);
  }

  @Override
  public String written() {
    return at.toString();
  }

  @Override
  public boolean numbered() {
    return true;
  }

  @Override
  public boolean movable() {
    return true;
  }
}
