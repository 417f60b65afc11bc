package ruleboard.facts;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lasting fact that knows whose turn it is. */
public interface InTurn {
  String getPlayer();

  /** What the kit's painter draws, if the fact has any. */
  default @Nullable Map<String, String> picture() {
    return null;
  }

  /** The legal moves, if the fact keeps them. */
  default @Nullable Options<?> onOffer() {
    return null;
  }
}
