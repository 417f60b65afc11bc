package ruleboard.facts.robots;

import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** A board laser, mounted on the wall behind it. */
@PublicApi
public record Laser(Square at, Direction fires, int beams) implements Fixture {
  public static final int MOST_BEAMS = 10;

  @Override
  public String noun() {
    return Fixtures.LASER;
  }

  @Override
  public Direction way() {
    return fires;
  }

  @Override
  public Laser moved(Square to, int quarters) {
    return new Laser(to, fires.turned(quarters), beams);
  }

  @Override
  public String written() {
    return "{at: %s, fires: %s%s}".formatted(at, fires, beams == 1 ? "" : ", beams: " + beams);
  }

  @Override
  public boolean numbered() {
    return false;
  }
}
