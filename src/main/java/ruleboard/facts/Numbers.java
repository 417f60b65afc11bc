package ruleboard.facts;

import java.util.List;
import java.util.stream.IntStream;
import ruleboard.board.PublicApi;

/** Lets a condition go through some numbers, so that its consequence needs no loop. */
@PublicApi
public interface Numbers {
  /** The whole numbers from one to another, both included. */
  static List<Integer> between(int first, int last) {
    int most = 100_000;
    if ((long) last - first >= most) {
      throw new IllegalArgumentException("it goes through more than " + most + " numbers");
    }
    return IntStream.rangeClosed(first, last).boxed().toList();
  }
}
