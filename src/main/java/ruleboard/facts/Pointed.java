package ruleboard.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;

/** An option that a player picks by pointing at squares, in order. */
public interface Pointed {
  List<Square> squares();

  /** Where it ends, for a heat map, if anywhere. */
  @Nullable Square end();

  /** How many of its last squares are those of pieces that it takes. */
  int takenByPointing();

  /** What tells it from others with the same squares, or else nothing. */
  String label();
}
