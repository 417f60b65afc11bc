package ruleboard.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;

/** An option that a person picks by pointing at squares, one after another. */
public interface Pointed {
  List<Square> squares();

  /** Where it ends, for a heat map, if anywhere. */
  @Nullable Square end();
}
