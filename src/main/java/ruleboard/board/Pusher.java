package ruleboard.board;

import java.util.List;

/** A pusher, mounted on the wall behind it, and the registers in which it acts. */
@PublicApi
public record Pusher(Square at, Direction pushes, List<Integer> registers) {
  public Pusher {
    registers = registers.stream().distinct().sorted().toList();
  }
}
