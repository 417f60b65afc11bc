package ruleboard.facts.robots;

import java.util.List;
import ruleboard.board.Direction;
import ruleboard.board.Fixture;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** A pusher, mounted on the wall behind it, and the registers in which it acts. */
@PublicApi
public record Pusher(Square at, Direction pushes, List<Integer> registers) implements Fixture {
  public Pusher {
    registers = registers.stream().distinct().sorted().toList();
  }

  @Override
  public String noun() {
    return Fixtures.PUSHER;
  }

  @Override
  public Direction way() {
    return pushes;
  }

  @Override
  public Pusher moved(Square to, int quarters) {
    return new Pusher(to, pushes.turned(quarters), registers);
  }

  @Override
  public String written() {
    return "{at: %s, pushes: %s, registers: %s}".formatted(at, pushes, registers);
  }

  @Override
  public boolean numbered() {
    return false;
  }
}
