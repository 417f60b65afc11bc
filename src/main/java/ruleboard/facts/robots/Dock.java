package ruleboard.facts.robots;

import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** Where a robot starts, and the way it faces. */
@PublicApi
public record Dock(Square at, Direction facing) implements Fixture {
  @Override
  public String noun() {
    return Fixtures.DOCK;
  }

  @Override
  public Direction way() {
    return facing;
  }

  @Override
  public Dock moved(Square to, int quarters) {
    return new Dock(to, facing.turned(quarters));
  }

  @Override
  public String written() {
    return at + " " + facing;
  }

  @Override
  public boolean numbered() {
    return true;
  }
}
