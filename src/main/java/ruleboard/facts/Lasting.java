package ruleboard.facts;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import ruleboard.board.Square;
import ruleboard.board.Standee;

/** A built-in fact that a state keeps from phase to phase. Every other fact ends with its phase. */
public interface Lasting extends Described {
  Lasting copy();

  /** Orders the facts of a state, and tells each from the others. */
  int rank();

  /** A value that is equal for two facts that are alike. */
  default Object key() {
    return List.copyOf(describe().values());
  }

  /** The same, but for what it keeps of the way by which the game came here. */
  default Object likeness() {
    return key();
  }

  /** A hash of its likeness, by which a bot knows a position again. */
  default long fingerprint() {
    return likeness().hashCode();
  }

  /** This fact without what is hidden from a player. */
  default Lasting seenBy(String player) {
    return this;
  }

  /** The same while a register is being played, when what has been turned up in it is known. */
  default Lasting seenBy(String player, int register) {
    return seenBy(player);
  }

  /** This fact without the moves that are on offer, which a hidden fact may have decided. */
  default Lasting withoutOffers() {
    return this;
  }

  /** Every field: those that tell it from its like, and then those that can change. */
  default Map<String, Object> fields() {
    return describe();
  }

  /** What another fact's field calls it. */
  default Object shortName() {
    return toString();
  }

  /** What is drawn for it on a square, if anything is. Not public API. */
  default Optional<Standee> standee() {
    return Optional.empty();
  }

  /** The player whose mark is on each square. Not public API. */
  default Map<Square, String> marksToDraw() {
    return Map.of();
  }
}
