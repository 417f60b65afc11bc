package ruleboard.facts.pieces;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Steps} that rules name by a player, a kind and some ways, with one look. */
final class StepsByName {
  private static final int SLOT_BITS = 9;
  private static final int SCATTER = 0x9e3779b9;

  private record Known(String player, String kind, String ways, Steps steps) {}

  private final Field field;

  /** Each slot is filled once, so that threads do not keep writing here. */
  private final @Nullable Known[] slots = new Known[1 << SLOT_BITS];

  StepsByName(Field field) {
    this.field = field;
  }

  @SuppressWarnings("ReferenceEquality") // The texts in DRL are interned.
  Steps get(String player, String kind, String ways) {
    int hash =
        31 * (31 * Objects.hashCode(kind) + Objects.hashCode(ways)) + Objects.hashCode(player);
    int slot = (hash * SCATTER) >>> (Integer.SIZE - SLOT_BITS);
    Known known = slots[slot];
    return known != null && known.player == player && known.kind == kind && known.ways == ways
        ? known.steps
        : find(slot, player, kind, ways);
  }

  private Steps find(int slot, String player, String kind, String ways) {
    Piece piece = field.piece(player, kind);
    Steps steps = field.ways(ways).stepsOf(field, piece);
    if (slots[slot] == null) {
      slots[slot] = new Known(player.intern(), kind.intern(), ways.intern(), steps);
    }
    return steps;
  }
}
